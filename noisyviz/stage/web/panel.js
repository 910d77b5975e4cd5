// The panel of a game or an algorithm: the state of play, what just happened, and what to do next.

import { createAnswer } from "./answer.js";
import { createButtons } from "./buttons.js";
import { html, setText } from "./dom.js";

const PIPS = { won: "✓", lost: "✕", "won one": "1", "lost zero": "0" };

function tallyBar({ name, text, share, side }) {
  const bar = html("i", { style: `scale:${share} 1` });
  return html(
    "p",
    { "data-side": side },
    html("span", {}, name),
    html("span", {}, text),
    html("u", {}, bar),
  );
}

export function createPanel(send) {
  const pips = html("div", { class: "pips", role: "img" });
  const scores = html("table", { class: "scores" });
  const opponent = html("div", { class: "opponent" });
  const lines = html("ul", { class: "lines" });
  const headline = html("b");
  const remark = html("p");
  const choices = html("div", { class: "choices", role: "group" });
  const buttons = createButtons(send, html("div", { class: "actions" }));
  const tally = html("div", { class: "tally", "aria-live": "polite" });
  const invitation = html("div", { class: "invitation" });
  const answer = createAnswer(send);
  const link = html("a", { target: "_blank" });
  const element = html(
    "div",
    { class: "panel" },
    opponent,
    html("div", { class: "scoreboard" }, lines, scores, pips),
    html("div", { class: "story" }, html("div", { role: "status" }, headline, remark), link, tally),
    invitation,
    html("div", { class: "moves" }, choices, buttons.element, answer.element),
  );

  function draw(panel) {
    element.className = `panel ${panel.look ?? ""}`;
    const [face, name, saying] = panel.opponent ?? [];
    // Made afresh, the face would blink at every move.
    if (opponent.firstChild?.getAttribute("src") !== face) {
      const words = html("p", {}, html("b", {}, name), " ", html("q", {}, saying));
      opponent.replaceChildren(...face ? [html("img", { src: face, alt: "" }), words] : []);
    }
    lines.replaceChildren(
      ...(panel.lines ?? []).map(([text, isActive]) =>
        html("li", { "aria-current": isActive ? "step" : undefined }, text)
      ),
    );
    pips.hidden = !panel.pips;
    pips.ariaLabel = panel.progress ?? null;
    pips.replaceChildren(
      ...(panel.pips ?? []).map((pip) => html("i", { class: pip }, PIPS[pip] ?? "")),
    );
    scores.replaceChildren(
      ...(panel.scores ?? []).map((cells, row) =>
        html("tr", {}, ...cells.map((text, at) => html(row && at ? "td" : "th", {}, text)))
      ),
    );
    scores.parentElement.hidden = !panel.scores && !panel.lines;
    tally.replaceChildren(...(panel.tally ?? []).map(tallyBar));
    const [src, ...directions] = panel.invitation ?? [];
    invitation.replaceChildren(
      src ? html("img", { src, alt: "A QR code of the link to join" }) : "",
      ...directions.map((text) => html("span", {}, text)),
    );
    setText(headline, panel.headline);
    headline.className = panel.mood ?? "";
    setText(remark, panel.remark);
    link.hidden = !panel.link;
    // This script is served from the app's root, where the link starts.
    if (panel.link) {
      [link.textContent, link.href] = [panel.link[0], new URL(panel.link[1], import.meta.url)];
    }

    const chosen = [...choices.children].indexOf(choices.querySelector(":focus"));
    choices.ariaLabel = panel.question ?? null;
    choices.replaceChildren(
      ...(panel.question ? [html("span", {}, panel.question)] : []),
      ...(panel.options ?? []).map(({ text, event, pressed }) =>
        html("button", { "aria-pressed": pressed, onclick: () => send(event) }, text)
      ),
    );
    choices.children[chosen]?.focus();
    buttons.draw(panel.actions);
    answer.draw(panel.entry);
  }

  return { element, draw };
}
