// A form for an answer that is no button: a chance, or a few words.

import { html, setText } from "./dom.js";

export function createAnswer(send) {
  let entry, input;
  const element = html("form", {
    class: "answer",
    onsubmit(submit) {
      submit.preventDefault();
      const value = entry.kind === "chance" ? input.valueAsNumber : input.value;
      send({ ...entry.event, [entry.field]: value });
    },
  });

  // What is being typed stays, for as long as the question does.
  function draw(next) {
    const isSame = JSON.stringify(next) === JSON.stringify(entry);
    entry = next;
    element.hidden = !entry;
    if (isSame || !entry) return;
    const button = html("button");
    const label = () => setText(button, entry.kind === "chance" ? `Send ${input.value}%` : "Send");
    const kind = entry.kind === "chance"
      ? { type: "range", oninput: label }
      : { type: "text", maxlength: 80, required: "", autocomplete: "off" };
    input = html("input", { "aria-label": entry.label, ...kind });
    const nudge = (text, by) =>
      html("button", {
        type: "button",
        class: "nudge",
        onclick() {
          input.stepUp(by);
          label();
        },
      }, text);
    const parts = entry.kind === "chance" ? [nudge("−", -1), input, nudge("+", 1)] : [input];
    element.replaceChildren(html("div", { class: "track" }, ...parts), button);
    label();
  }

  return { element, draw };
}
