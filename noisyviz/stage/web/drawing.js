// Boxes, words and rows of bars, dots or forks, placed by tables over the slider's steps.

import { atStep, sealed, setAttribute, setText, svg, unpack } from "./dom.js";

// The outline of one place in a row. A fork joins each pair of places to their parent above.
const MARKS = {
  box: (x, y, wide, tall) => `M${x},${y}v-${tall}h${wide}v${tall}z`,
  bars: (x, y, wide, tall) => MARKS.box(x, y, 0.8 * wide, tall),
  dots: (x, y, wide) => `M${x + wide / 2},${y}h0`,
  forks: (x, y, wide, tall, at) => `M${x + wide / 2},${y}l${(at % 2 ? -wide : wide) / 2},-${tall}`,
};

export function createDrawing() {
  const canvas = svg("svg");
  const element = sealed("drawing", canvas);
  let [shapes, movers, shown, size] = [[], [], 0, {}];

  function shapeOf({ frame, side, look = "", texts, bars }) {
    const tables = frame.map(unpack);
    const [count, heights] = bars ? [bars[0], unpack(bars[1])] : [1, [1]];
    const mark = MARKS[look] ?? (bars ? MARKS.bars : MARKS.box);
    const shape = svg(texts ? "text" : "path", { class: look, "data-side": side });
    movers.push((step) => {
      const [left, foot, width, height] = tables.map((table) => atStep(table, step));
      const [x, y, wide] = [
        left * size.width,
        (1 - foot) * size.height,
        width * size.width / count,
      ];
      if (texts) {
        setAttribute(shape, "transform", `translate(${x},${y})`);
        return setText(shape, atStep(texts, step));
      }
      const first = Math.min(step * count, heights.length - count);
      let outline = "";
      for (let bar = 0; bar < count; bar++) {
        const tall = (heights[first + bar] * height * size.height).toFixed(1);
        const isSeen = bars ? tall > 0 : look === "line" || (width > 0 && height > 0);
        if (isSeen) outline += mark(x + bar * wide, y, wide, tall, bar);
      }
      if (look === "dots") {
        setAttribute(shape, "stroke-width", Math.min(wide, 0.6 * height * size.height));
      }
      setAttribute(shape, "d", outline);
    });
    return shape;
  }

  function draw(next) {
    [shapes, movers] = [next, []];
    canvas.replaceChildren(...shapes.map(shapeOf));
  }

  function show(step) {
    shown = step;
    if (size.width) { for (const move of movers) move(step); }
  }

  new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
    show(shown);
  }).observe(element);
  return { element, draw, show };
}
