// The details of the chosen node, as fields to type in and buttons.

import { createButtons } from "./buttons.js";
import { html, setAttribute } from "./dom.js";

export function createEditor(send) {
  let editor;
  const inputs = {};
  const fields = html("div", { class: "fields" });
  const buttons = createButtons(send, html("div", { class: "tools" }));
  const element = html("div", { class: "editor", role: "group" }, fields, buttons.element);

  function field(name, text) {
    const commit = () => {
      if (input.editing) send({ type: "detail", path: input.editing, name, text: input.value });
      input.editing = undefined;
    };
    const input = html("input", {
      type: "text",
      name,
      autocomplete: "off",
      maxlength: 200,
      // Leaving the field by a click on another node must not hand that node this value.
      oninput: () => input.editing ??= editor.path,
      onchange: commit,
      onblur: commit,
    });
    fields.append(html("label", {}, html("span", {}, text), input));
    return input;
  }

  // What is being typed stays.
  function draw(next, isCurrent) {
    editor = next;
    element.hidden = !editor;
    if (!editor) return;
    setAttribute(element, "aria-label", editor.title);
    for (const { name, text, value, placeholder, disabled, isRefused } of editor.fields) {
      const input = inputs[name] ??= field(name, text);
      Object.assign(input, { placeholder, disabled });
      if (isCurrent && !input.editing) input.value = value;
      setAttribute(input, "aria-invalid", Boolean(isRefused));
    }
    buttons.draw(editor.tools);
  }

  return { element, draw };
}
