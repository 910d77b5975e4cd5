// The Game I decision in large type, and a line for Game II.

import { html, percent, sealed, setAttribute, setText, sidePercent, unpack } from "./dom.js";

export function createVerdict() {
  let verdict, chances;
  const decision = html("b");
  const chance = html("span");
  const leaf = html("div", { class: "best-leaf" });
  const note = html("div", { class: "note" });
  const element = sealed(
    "verdict",
    html("div", { class: "aside" }, "Game I: which side hides the prize?"),
    html("div", { role: "status" }, decision, " ", chance),
    leaf,
    note,
  );

  function draw(next) {
    verdict = next;
    chances = next && unpack(next.chances);
  }

  function show(step, { values, notes }, best) {
    const side = verdict?.decisions[step] ?? "Hidden";
    setAttribute(element, "data-side", side);
    setText(decision, verdict ? side : "?");
    if (!verdict) setText(chance, "Left or Right?");
    else if (side === "Either") setText(chance, `${percent(chances[step], 0)} each`);
    else setText(chance, sidePercent(chances[step]).replace("50.0%", "just over 50%"));

    if (!best) setText(leaf, "");
    else if (best.count === "1") setText(leaf, `Game II: which leaf? ★ has ${best.text}`);
    else {setText(
        leaf,
        `Game II: which leaf? ${best.count} ★ tie, ${best.text} each`,
      );}
    setText(note, notes[step] ?? verdict?.notes.find(([end]) => values[step] <= end)[1] ?? "");
  }

  return { element, draw, show };
}
