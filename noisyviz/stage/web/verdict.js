// The decision in large type, a second line, and a note on this stretch of the slider.

import { atStep, html, sealed, setAttribute, setText } from "./dom.js";

export function createVerdict() {
  const title = html("div", { class: "aside" });
  const decision = html("b");
  const chance = html("span");
  const line = html("div", { class: "best-leaf" });
  const note = html("div", { class: "note" });
  const status = html("div", { role: "status" }, decision, " ", chance);
  const element = sealed("verdict", title, status, line, note);

  function show(step, { verdict, slider: { values, notes } }) {
    setText(title, verdict.title);
    setAttribute(element, "data-side", atStep(verdict.sides, step));
    setText(decision, atStep(verdict.decisions, step));
    setAttribute(decision, "style", `--letters:${Math.max(7, decision.writtenText.length)}`);
    setText(chance, atStep(verdict.texts, step));
    setText(line, atStep(verdict.lines, step));
    setText(note, notes[step] ?? verdict.notes?.find(([end]) => values[step] <= end)[1] ?? "");
  }

  return { element, show };
}
