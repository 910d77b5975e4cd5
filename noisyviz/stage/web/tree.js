// The tree with its posterior bars, and the path that lights up under the pointer.

import { html, measure, percent, sealed, setText, svg, unpack } from "./dom.js";
import { fitTree } from "./geometry.js";
import { barShape, edgeShape, nodeShape } from "./shapes.js";
import { createTargets } from "./targets.js";

export function createTree(send) {
  let fit, posteriors, chanceOf, pointed;
  let step = 0;
  let parts = [];

  // What follows the slider is kept apart from what does not, which is then never repainted.
  const moving = svg("svg", { "aria-hidden": true });
  const still = svg("svg", { "aria-hidden": true, class: "still" });
  const tip = html("div", { class: "tip", "aria-live": "polite" });
  const targets = createTargets({ send, point });
  const element = sealed("tree", moving, still, targets.element, tip);

  function draw(tree, stepCount) {
    fit = fitTree(tree, measure(element));
    posteriors = tree.posteriors;
    const table = posteriors && unpack(posteriors.table);
    const barScale = posteriors && unpack(posteriors.barScale);
    chanceOf = posteriors && ((row, at) => table[row * stepCount + at]);
    step = Math.min(step, stepCount - 1);

    const edges = fit.nodes.map((node) => node.parent && edgeShape(node, fit, chanceOf));
    const circles = fit.nodes.map((node) => nodeShape(node, fit, chanceOf));
    const bars = fit.nodes.map((node) =>
      node.kind !== "inner" && barShape(node, fit, chanceOf, barScale)
    );
    parts = fit.nodes.map((_, index) =>
      [edges[index], circles[index], bars[index]].filter(Boolean)
    );
    moving.replaceChildren(
      svg("path", { class: "baseline", d: `M0,${fit.baseline}H${fit.width}` }),
      ...[...edges, ...bars].filter(Boolean).map((part) => part.shape),
    );
    still.replaceChildren(...circles.map((part) => part.shape));
    targets.draw(fit);
    point(pointed);
  }

  function show(at) {
    step = at;
    for (const each of parts) for (const part of each) part.move?.(step);
    writeTip();
  }

  function point(index) {
    pointed = fit.nodes[index]?.about ? index : undefined;
    const lit = new Set();
    for (let node = fit.nodes[pointed]; node; node = node.parent) lit.add(node);
    fit.nodes.forEach((node, each) => {
      for (const { shape } of parts[each]) {
        shape.classList.toggle("lit", lit.has(node));
      }
    });
    element.classList.toggle("pointing", lit.size > 0);
    writeTip();
  }

  function writeTip() {
    const node = fit.nodes[pointed];
    if (!node) return setText(tip, "");
    const chance = chanceOf ? ` · ${percent(chanceOf(node.chance, step), 1)}` : "";
    setText(tip, node.about + chance + (node.kind === "wedge" ? " · click to zoom" : ""));
    // Sliding by the same share of its own width keeps the tip over the node and in the picture.
    const share = 100 * node.x / fit.width;
    const top = node.y + node.r + fit.wedgeHeight + 0.3 * fit.em;
    tip.style.cssText = `left:${share}%;top:${top}px;translate:-${share}%`;
  }

  function bestLeaves(at) {
    return posteriors &&
      { count: posteriors.bestCounts[at], text: percent(chanceOf(posteriors.bestChance, at), 1) };
  }

  return { element, draw, show, bestLeaves, unpoint: () => point(undefined) };
}
