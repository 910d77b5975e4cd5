// The decision in large type, and a second line: on a tree, the one for Game II.

import { html, percent, sealed, setAttribute, setText, sidePercent, unpack } from "./dom.js";

export function createVerdict() {
  let verdict, chances, prompt;
  const title = html("div", { class: "aside" });
  const decision = html("b");
  const chance = html("span");
  const leaf = html("div", { class: "best-leaf" });
  const note = html("div", { class: "note" });
  const element = sealed(
    "verdict",
    title,
    html("div", { role: "status" }, decision, " ", chance),
    leaf,
    note,
  );

  function draw(next, ask) {
    verdict = next;
    chances = next?.chances && unpack(next.chances);
    setText(title, ask[0]);
    prompt = ask[1];
  }

  function show(step, { values, notes }, best) {
    const side = verdict?.sides[step] ?? "Hidden";
    setAttribute(element, "data-side", side);
    setText(decision, verdict?.decisions[step] ?? "?");
    setAttribute(decision, "style", `--letters:${Math.max(7, decision.writtenText.length)}`);
    if (!verdict) setText(chance, prompt);
    else if (verdict.texts) setText(chance, verdict.texts[step]);
    else if (side === "Either") setText(chance, `${percent(chances[step], 0)} each`);
    else setText(chance, sidePercent(chances[step]).replace("50.0%", "just over 50%"));

    if (!best || verdict?.lines) setText(leaf, verdict?.lines?.[step] ?? "");
    else if (best.count === "1") setText(leaf, `Game II: which leaf? ★ has ${best.text}`);
    else {setText(
        leaf,
        `Game II: which leaf? ${best.count} tie ★, ${best.text} each`,
      );}
    setText(note, notes[step] ?? verdict?.notes?.find(([end]) => values[step] <= end)[1] ?? "");
  }

  return { element, draw, show };
}
