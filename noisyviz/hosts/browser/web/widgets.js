// Puts the HTML of `elements.py` on the page, and hears what is done to it.

import { drawCharts, drawFormulas, forgetCharts, sourceOf } from "./extras.js";

const main = document.querySelector("main");
const EDGE_PX = 8;

export function showBlocks(markup) {
  const callbacks = {
    beforeNodeMorphed(old, next) {
      if (sourceOf(old) && sourceOf(old) === sourceOf(next)) return false;
      if (old.look) forgetCharts(old);
      old.drawnFrom = old.look = undefined;
      // A box that is being typed in keeps its text, unless the session's own has changed.
      if (old.dataset?.value !== next.dataset?.value) old.isFilled = false;
    },
    beforeAttributeUpdated: (name, element) =>
      !(["value", "checked", "selected"].includes(name) && element.closest("[data-value]")),
    beforeNodeRemoved: forgetCharts,
  };
  Idiomorph.morph(main, markup, { morphStyle: "innerHTML", callbacks });
  for (const input of main.querySelectorAll("[data-value]")) {
    if (!input.isFilled) {
      if (input.type === "checkbox") input.checked = input.dataset.value === "true";
      else input.value = input.dataset.value;
    }
    input.isFilled = true;
    showReading(input);
  }
  keepMenuInView();
  drawFormulas();
  drawCharts();
}

function keepMenuInView() {
  const dialog = main.querySelector("[role=dialog]");
  if (!dialog) return;
  dialog.style.translate = "";
  const { right, top, width } = dialog.getBoundingClientRect();
  const scale = width / dialog.offsetWidth;
  dialog.style.translate = `${
    Math.min(0, main.getBoundingClientRect().right - EDGE_PX - right) / scale
  }px`;
  dialog.style.maxHeight = `max(12rem, ${(innerHeight - EDGE_PX - top) / scale}px)`;
}

function showReading(input) {
  if (input.type !== "range") return;
  const share = (input.value - input.min) / (input.max - input.min);
  input.parentElement.style.setProperty("--share", share);
  input.previousElementSibling.textContent = input.value;
}

const valueOf = (input) => input.type === "checkbox" ? `${input.checked}` : input.value;

// A file past the limit is refused for its size, so no more of it is read.
function contentsOf(input) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(input.files[0].slice(0, Number(input.dataset.most) + 1));
  });
}

export function hearBlocks(tell, save) {
  const use = ({ id }, ...values) => tell({ type: "block", id, values });
  const acts = {
    press: (button) =>
      use(button, ...[...button.form?.querySelectorAll("[data-act=hold]") ?? []].map(valueOf)),
    choose: (button) => button.ariaChecked === "true" || use(button.parentElement, button.value),
    toggle: (opener) => use(opener, !(opener.parentElement.open || opener.ariaExpanded === "true")),
    save: (button, click) => click.detail < 2 && save(button.dataset.picture, () => use(button)),
    async copy(button) {
      await navigator.clipboard.writeText(button.previousElementSibling.textContent);
      button.ariaLabel = button.textContent = "Copied";
    },
  };

  function closeMenu(target) {
    const opener = main.querySelector("[aria-expanded=true]");
    if (!opener || opener.parentElement.contains(target)) return;
    // Leaving a box sends what was typed in it.
    if (opener.parentElement.contains(document.activeElement)) document.activeElement.blur();
    use(opener, false);
    return opener;
  }

  addEventListener("click", ({ target }) => closeMenu(target), { capture: true });
  main.addEventListener("click", (click) => {
    const control = click.target.closest("button[data-act], summary");
    if (!control) return;
    click.preventDefault();
    acts[control.dataset.act](control, click);
  });
  main.addEventListener("input", ({ target }) => showReading(target));
  main.addEventListener("change", async ({ target }) => {
    if (target.dataset.act !== "set") return;
    if (target.type !== "file") return use(target, valueOf(target));
    if (target.files.length) use(target, await contentsOf(target));
    target.value = "";
  });
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape") closeMenu()?.focus();
    const way = { ArrowLeft: "previousSibling", ArrowRight: "nextSibling" }[key];
    if (target.role === "radio") target[way]?.focus();
  });
  addEventListener("resize", keepMenuInView);
}
