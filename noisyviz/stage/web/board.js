// Evidence in a row, over a table of prior × likelihood → posterior, or another picture of it.

import { createButtons } from "./buttons.js";
import { createCrowd } from "./crowd.js";
import { atStep, html, sealed, setAttribute, setText, unpack } from "./dom.js";
import { createDrawing } from "./drawing.js";
import { createSheet } from "./editor.js";

export function createBoard(send) {
  let board, ownStep;
  let movers = [];
  const heading = html("p", { class: "aside" });
  const story = html("p", { class: "tale own-step" });
  const chips = html("div", { class: "chips" });
  const counters = html("div", { class: "counters" });
  const table = html("table", { class: "bayes" });
  const pictures = { drawing: createDrawing(), crowd: createCrowd(), sheet: createSheet(send) };
  const keys = html("div", { class: "keys" });
  const note = html("p", { class: "aside" });
  const middle = [table, ...Object.values(pictures).map((each) => each.element)];
  const element = sealed("board", heading, chips, counters, story, ...middle, keys, note);

  function following(texts, holder) {
    movers.push((step) => setText(holder, atStep(texts, step)));
    return holder;
  }

  function cell({ bar: sizes, texts, exact = "" }) {
    const [widths, bar] = [unpack(sizes), html("i")];
    movers.push((step) => setAttribute(bar, "style", `scale:${atStep(widths, step).toFixed(3)} 1`));
    const fraction = html("small", { class: "own-step" }, exact);
    return html("td", {}, following(texts, html("span")), fraction, html("div", {}, bar));
  }

  // Chips and counters are reused, so that a click which spans two scenes still counts.
  function reuse(holder, parts = [], make, fill) {
    while (holder.children.length > parts.length) holder.lastChild.remove();
    parts.forEach((part, at) => fill(holder.children[at] ?? holder.appendChild(make(at)), part));
  }

  function newCounter() {
    const buttons = createButtons(send, html("span", { class: "tools" }));
    return Object.assign(html("div", {}, html("span"), html("b"), buttons.element), { buttons });
  }

  function draw(next, at, isCurrent) {
    [board, ownStep, movers] = [next, at, []];
    setText(heading, board.heading ?? "");
    setText(story, board.story ?? "");
    const newChip = (index) => html("button", { onclick: () => send({ type: "chip", index }) });
    reuse(chips, board.chips, newChip, (chip, { text, isOn, name, seenFrom }) => {
      setText(chip, text);
      setAttribute(chip, "data-on", isOn);
      chip.ariaLabel = name;
      chip.disabled = !board.canToggle;
      movers.push((step) => setAttribute(chip, "data-seen", step >= (seenFrom ?? 0)));
    });
    reuse(counters, board.counters, newCounter, (counter, { name, counts, buttons }) => {
      setText(counter.children[0], name);
      following(counts, counter.children[1]);
      counter.classList.toggle("counted", counts.length > 1 || counts[0] !== "0");
      counter.buttons.draw(buttons);
    });
    table.style.setProperty("--rows", board.rows?.length);
    table.replaceChildren(
      html("tr", {}, ...(board.titles ?? []).map((title) => html("th", {}, title))),
      ...(board.rows ?? []).map(({ name, side, cells }) =>
        html("tr", { "data-side": side }, html("th", {}, name), ...cells.map(cell))
      ),
    );
    keys.replaceChildren(
      ...(board.keys ?? []).map(([side, texts]) =>
        following(texts, html("span", { "data-side": side }))
      ),
    );
    following(board.notes ?? [""], note);
    const parts = { story, heading, chips, counters, rows: table, keys };
    for (const [name, part] of Object.entries(parts)) part.hidden = !board[name]?.length;
    for (const [name, picture] of Object.entries(pictures)) {
      picture.element.hidden = !board[name];
      if (board[name]) picture.draw(board[name], isCurrent);
      if (board[name] && picture.show) movers.push(picture.show);
    }
  }

  function show(step) {
    setAttribute(element, "data-moved", step !== ownStep);
    for (const move of movers) move(step);
  }

  return { element, draw, show };
}
