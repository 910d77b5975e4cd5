// Boxes, words and rows of bars, placed by tables over the slider's steps.

import { atStep, sealed, setAttribute, setText, svg, unpack } from "./dom.js";

export function createDrawing() {
  const canvas = svg("svg");
  const element = sealed("drawing", canvas);
  let [shapes, movers, shown, size] = [[], [], 0, {}];

  function shapeOf({ frame, side, look = "", texts, bars }) {
    const tables = frame.map(unpack);
    const [count, heights] = bars ? [bars[0], unpack(bars[1])] : [1, [1]];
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
        if (isSeen) {
          outline += `M${x + bar * wide},${y}v-${tall}h${bars ? 0.8 * wide : wide}v${tall}z`;
        }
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
