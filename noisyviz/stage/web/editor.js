// Fields to type in, and buttons: for the chosen node, or as a sheet for a Bayes problem.

import { createButtons } from "./buttons.js";
import { html, setAttribute, setText } from "./dom.js";

function createInput(send, name, pathNow) {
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
    oninput: () => input.editing ??= pathNow(),
    onchange: commit,
    onblur: commit,
  });
  return input;
}

// What is being typed stays, and so does a selection.
function fillInput(input, { value, placeholder, disabled, isRefused }, isCurrent) {
  Object.assign(input, { placeholder, disabled });
  if (isCurrent && !input.editing && input.value !== value) input.value = value;
  setAttribute(input, "aria-invalid", Boolean(isRefused));
}

export function createEditor(send) {
  let editor;
  const inputs = {};
  const fields = html("div", { class: "fields" });
  const buttons = createButtons(send, html("div", { class: "tools" }));
  const element = html("div", { class: "editor", role: "group" }, fields, buttons.element);

  function draw(next, isCurrent) {
    editor = next;
    element.hidden = !editor;
    if (!editor) return;
    setAttribute(element, "aria-label", editor.title);
    for (const entry of editor.fields) {
      const input = inputs[entry.name] ??= createInput(send, entry.name, () => editor.path);
      if (!input.parentNode) fields.append(html("label", {}, html("span"), input));
      setText(input.previousSibling, entry.text);
      fillInput(input, entry, isCurrent);
    }
    buttons.draw(editor.tools);
  }

  return { element, draw };
}

export function createSheet(send) {
  let outline;
  const table = html("table");
  const element = html("div", { class: "sheet" }, table);

  function cellFor(part) {
    if (part.name) return html("td", {}, createInput(send, part.name, () => []));
    if (!part.event) return html(part ? "th" : "td", {}, part);
    const cell = html("td", {}, html("div", { class: "tools" }));
    return Object.assign(cell, { buttons: createButtons(send, cell.firstChild) });
  }

  // Its cells are made afresh only when a row or a column comes or goes, which keeps the focus.
  function draw(rows, isCurrent) {
    const isNew =
      outline !== (outline = `${rows.map((row) => row.map((part) => part.name ?? part))}`);
    if (isNew) table.replaceChildren(...rows.map((row) => html("tr", {}, ...row.map(cellFor))));
    rows.forEach((row, number) =>
      row.forEach((part, at) => {
        const cell = table.children[number].children[at];
        cell.buttons?.draw([part]);
        if (!part.name) return;
        cell.firstChild.ariaLabel = part.text;
        fillInput(cell.firstChild, part, isCurrent || isNew);
      })
    );
  }

  return { element, draw };
}
