// A thousand figures. Runs of colour lie under a stencil, so a drag moves only a few shapes.

import { atStep, sealed, setAttribute, svg } from "./dom.js";

const FIGURES = 1000;
const SORTING_MS = 900;
// A head and shoulders, in a cell 10 wide and 12 high.
const FIGURE = "m5,1a2.2,2.2 0 1 0 .01,0zm-3.9,10v-1.6a3.9,3.6 0 0 1 7.8,0v1.6z";

export function createCrowd() {
  const colours = svg("g");
  const stencil = svg("path", { class: "stencil" });
  const layers = [
    svg("svg", { "aria-hidden": true }, colours),
    svg("svg", { class: "still", "aria-hidden": true }, stencil),
  ];
  const element = sealed("crowd", ...layers);
  let runs, lengths, before, began, frame;
  let [step, columns] = [0, 50];

  function paint(now = performance.now()) {
    const part = before ? Math.min(1, Math.max(0, now - began) / SORTING_MS) : 1;
    const eased = part * part * (3 - 2 * part);
    lengths = runs.map(([counts], at) =>
      atStep(counts, step) * eased + (before?.[at] ?? 0) * (1 - eased)
    );
    let end = 0;
    lengths.forEach((length, at) => {
      const [first, last] = [end, end += length].map(Math.round);
      const [[x, y], [u, v]] = [first, last].map((
        n,
      ) => [10 * (n % columns), 12 * Math.floor(n / columns)]);
      const outline = y === v
        ? `M${x},${y}H${u}v12H${x}z`
        : `M${x},${y}H${10 * columns}V${v}H${u}v12H0V${y + 12}H${x}z`;
      setAttribute(colours.children[at], "d", outline);
    });
    cancelAnimationFrame(frame);
    if (part < 1) frame = requestAnimationFrame(paint);
    else before = undefined;
  }

  // New evidence makes the figures flow to their new places. A first sight starts from the prior.
  function draw(next) {
    const half = next.runs.length / 2;
    const unsorted = next.runs.map(([counts], at) =>
      at < half ? atStep(counts, step) + atStep(next.runs[at + half][0], step) : 0
    );
    before = lengths?.length === next.runs.length ? lengths : unsorted;
    if (matchMedia("(prefers-reduced-motion)").matches) before = undefined;
    [runs, began] = [next.runs, undefined];
    colours.replaceChildren(
      ...runs.map(([, side, isFaded]) =>
        svg("path", { class: isFaded ? "faint" : "", "data-side": side })
      ),
    );
  }

  // Nothing animates against a drag.
  function show(at) {
    if (began && at !== step) before = undefined;
    began ??= performance.now();
    step = at;
    paint();
  }

  new ResizeObserver(([{ contentRect: { width, height } }]) => {
    if (!width) return lengths = undefined;
    const cell = (across) => Math.min(width / (10 * across), height / (12 * FIGURES / across));
    columns = cell(50) > cell(40) ? 50 : 40;
    const transform = `translate(${(width - 10 * columns * cell(columns)) / 2}) scale(${
      cell(columns)
    })`;
    const figures = Array.from(
      { length: FIGURES },
      (_, n) => `M${10 * (n % columns)},${12 * Math.floor(n / columns)}${FIGURE}`,
    );
    const sheet = `M-1,-1h${10 * columns + 2}v${12 * FIGURES / columns + 2}H-1z`;
    stencil.setAttribute("d", sheet + figures.join(""));
    for (const each of [colours, stencil]) each.setAttribute("transform", transform);
    paint();
  }).observe(element);
  return { element, draw, show };
}
