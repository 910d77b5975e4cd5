// Evidence in a row of chips, over a table of prior × likelihood → posterior.

import { atStep, html, sealed, setAttribute, setText, unpack } from "./dom.js";

const RULE = "Multiply, then rescale so that the posteriors add up to 100%. " +
  "Likelihood bars are drawn relative to the largest.";

export function createBoard(send) {
  let board;
  let movers = [];
  const heading = html("p", { class: "aside" });
  const chips = html("div", { class: "chips" });
  const table = html("table", { class: "bayes" });
  const rule = html("p", { class: "aside" }, RULE);
  const element = sealed("board", heading, chips, table, rule);

  function cell([sizes, texts]) {
    const widths = unpack(sizes);
    const [bar, text] = [html("i"), html("span")];
    movers.push((step) => {
      setAttribute(bar, "style", `scale:${atStep(widths, step).toFixed(3)} 1`);
      setText(text, atStep(texts, step));
    });
    return html("td", {}, text, html("div", {}, bar));
  }

  function draw(next) {
    board = next;
    movers = [];
    setText(heading, board.heading);

    // Chips are reused, so that a click which spans two scenes still counts.
    while (chips.children.length > board.chips.length) chips.lastChild.remove();
    board.chips.forEach(({ text, isOn, name, seenFrom }, index) => {
      const chip = chips.children[index] ??
        chips.appendChild(html("button", { onclick: () => send({ type: "chip", index }) }));
      setText(chip, text);
      setAttribute(chip, "data-on", isOn);
      chip.ariaLabel = name;
      chip.disabled = !board.canToggle;
      movers.push((step) => setAttribute(chip, "data-seen", step >= (seenFrom ?? 0)));
    });

    const titles = [board.subject, "Prior", "× Likelihood", "→ Posterior"];
    rule.hidden = table.hidden = !board.rows;
    table.style.setProperty("--rows", board.rows?.length);
    table.replaceChildren(
      html("tr", {}, ...titles.map((title) => html("th", {}, title))),
      ...(board.rows ?? []).map(({ name, side, cells }) =>
        html("tr", { "data-side": side }, html("th", {}, name), ...cells.map(cell))
      ),
    );
  }

  return { element, draw, show: (step) => movers.forEach((move) => move(step)) };
}
