// The links to the pages, the choice of theme, and word of how Python is getting on.

import { setText } from "../../../stage/web/dom.js";
import { store, stored } from "../../common/address.js";
import { drawCharts } from "./extras.js";

const topBar = document.querySelector("header");
const [arrival, waiting] = document.querySelector("aside").children;

export function hearHeader(leaveFor) {
  // The header stays as the address changes, so its links must not be relative.
  for (const link of topBar.querySelectorAll("a")) link.setAttribute("href", link.href);
  const openOnly = (wanted) => {
    for (const each of topBar.querySelectorAll("[aria-expanded]")) {
      each.ariaExpanded = each === wanted && each.ariaExpanded === "false";
    }
  };
  addEventListener("keydown", ({ key }) => key === "Escape" && openOnly());
  addEventListener("click", (click) => {
    const { target } = click;
    openOnly(target);
    if (target.role === "menuitemradio") {
      store("theme", { scheme: target.value });
      showTheme(target.value);
    }
    if (!target.dataset.page || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    if (!target.ariaCurrent) leaveFor(target.dataset.page);
  });
  const asked = location.search.match(/embed_options=(light|dark)_theme/);
  showTheme(asked?.[1] ?? stored().theme?.scheme ?? "");
}

function showTheme(scheme) {
  document.documentElement.style.colorScheme = scheme;
  for (const each of topBar.querySelectorAll("[role=menuitemradio]")) {
    each.ariaChecked = each.value === scheme;
  }
  drawCharts();
}

export function showPage(page) {
  for (const link of topBar.querySelectorAll("[data-page]")) {
    link.ariaCurrent = link.dataset.page === page ? "page" : null;
    if (link.ariaCurrent) document.title = `${link.textContent} · noisyviz`;
  }
}

export function showProgress(share) {
  arrival.hidden = share === undefined;
  if (share < 1) arrival.value = share;
  else arrival.removeAttribute("value");
}

export function showWaiting(text, isProblem) {
  setText(waiting, text);
  waiting.role = isProblem ? "alert" : null;
  waiting.className = text ? "shown" : "";
}
