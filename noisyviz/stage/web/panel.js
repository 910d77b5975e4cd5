// The panel of a game or an algorithm: the state of play, what just happened, and what to do next.

import { html, setAttribute, setText } from "./dom.js";

export function createPanel(send) {
  let actions = [];
  const pips = html("div", { class: "pips", role: "img" });
  const scores = html("table", { class: "scores" });
  const lines = html("ul", { class: "lines" });
  const headline = html("b");
  const remark = html("p");
  const choices = html("div", { class: "choices", role: "group" });
  const buttons = html("div", { class: "actions" });
  const link = html("a", { target: "_blank" });
  const element = html(
    "div",
    { class: "panel" },
    html("div", { class: "scoreboard" }, lines, scores, pips),
    html("div", { class: "story" }, html("div", { role: "status" }, headline, remark), link),
    html("div", { class: "moves" }, choices, buttons),
  );

  function draw(panel) {
    lines.replaceChildren(
      ...(panel.lines ?? []).map(([text, isActive]) =>
        html("li", { "aria-current": isActive ? "step" : undefined }, text)
      ),
    );
    pips.hidden = !panel.pips;
    pips.ariaLabel = panel.progress ?? null;
    pips.replaceChildren(
      ...(panel.pips ?? []).map((pip) =>
        html("i", { class: pip }, { won: "✓", lost: "✕" }[pip] ?? "")
      ),
    );
    scores.replaceChildren(
      ...panel.scores.map((cells, row) =>
        html("tr", {}, ...cells.map((text, at) => html(row && at ? "td" : "th", {}, text)))
      ),
    );
    setText(headline, panel.headline);
    headline.className = panel.mood ?? "";
    setText(remark, panel.remark);
    link.hidden = !panel.link;
    if (panel.link) [link.textContent, link.href] = panel.link;

    const chosen = [...choices.children].indexOf(choices.querySelector(":focus"));
    choices.ariaLabel = panel.choices?.question ?? null;
    choices.replaceChildren(
      ...(panel.choices ? [html("span", {}, panel.choices.question)] : []),
      ...(panel.choices?.options ?? []).map(({ text, event, pressed }) =>
        html("button", { "aria-pressed": pressed, onclick: () => send(event) }, text)
      ),
    );
    choices.children[chosen]?.focus();

    // Buttons are reused, so that the keyboard's focus stays with them from move to move.
    actions = panel.actions;
    while (buttons.children.length > actions.length) buttons.lastChild.remove();
    actions.forEach((action, index) => {
      const button = buttons.children[index] ??
        buttons.appendChild(
          html("button", { onclick: (click) => send(actions[index].event, click) }),
        );
      setText(button, action.text);
      setAttribute(button, "data-side", action.side ?? "Either");
      setAttribute(button, "aria-disabled", Boolean(action.disabled));
      setAttribute(button, "aria-keyshortcuts", action.key);
    });
  }

  return { element, draw };
}
