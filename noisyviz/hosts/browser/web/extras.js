// Formulas and charts. Their libraries are fetched when a page first has one.

import { html } from "../../../stage/web/dom.js";
import { ROOT } from "../../common/address.js";

const libraries = {};
const darkness = matchMedia("(prefers-color-scheme: dark)");

function library(file) {
  const url = new URL(`${SITE.parts}/${file}`, ROOT);
  return libraries[file] ??= new Promise((onload, onerror) => {
    const source = file.endsWith(".css") ? { rel: "stylesheet", href: url } : { src: url };
    document.head.append(html(source.src ? "script" : "link", { ...source, onload, onerror }));
  }).catch(() => delete libraries[file]);
}

// The morph leaves alone an element that is drawn from the same source as before.
export const sourceOf = (element) =>
  element.drawnFrom ?? element.dataset?.specs ??
    (element.matches?.(".math") && element.textContent);

export async function drawFormulas() {
  if (!document.querySelector(".math")) return;
  await Promise.all(["katex.js", "katex.css"].map(library));
  for (const formula of document.querySelectorAll(".math:not(:has(.katex))")) {
    const tex = (formula.drawnFrom = formula.textContent).slice(2, -2);
    const displayMode = formula.tagName === "DIV";
    globalThis.katex?.render(tex, formula, { displayMode, throwOnError: false });
  }
}

export async function drawCharts() {
  if (!document.querySelector(".chart")) return;
  await library("plotly.js");
  // The sketch, and whatever was pressed, get their frame first.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const scheme = document.documentElement.style.colorScheme ||
    (darkness.matches ? "dark" : "light");
  for (const chart of globalThis.Plotly ? document.querySelectorAll(".chart") : []) {
    const look = `${scheme} ${chart.clientWidth}`;
    if (chart.look === look) continue;
    const specs = JSON.parse(chart.dataset.specs);
    const { data, layout } = specs[scheme];
    if (!chart.look) chart.replaceChildren(html("div"));
    chart.look = look;
    Plotly.react(chart.firstChild, data, { ...layout, width: chart.clientWidth }, specs.config);
  }
}

export function forgetCharts(element) {
  for (const plot of element.querySelectorAll?.(".js-plotly-plot") ?? []) Plotly.purge(plot);
}

darkness.addEventListener("change", drawCharts);
new ResizeObserver(drawCharts).observe(document.querySelector("main"));
