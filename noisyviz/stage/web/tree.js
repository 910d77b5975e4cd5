// The tree with its posterior bars, and the path that lights up under the pointer.

import { html, measure, percent, sealed, setText, svg, unpack } from "./dom.js";
import { fitTree } from "./geometry.js";
import { barShape, edgeShape, nodeShape, pinShape, tokenShape, turnShape } from "./shapes.js";
import { createTargets } from "./targets.js";

const TOKEN_STEP_MS = 300;
const isStill = () => matchMedia("(prefers-reduced-motion)").matches;

export function createTree(send) {
  let fit, posteriors, chanceOf, pointed, stepsTaken, tokenPath, tokenMotion;
  let step = 0;
  let parts = [];
  let pins = [];

  // What follows the slider is kept apart from what does not, which is then never repainted.
  const moving = svg("svg", { "aria-hidden": true });
  const still = svg("svg", { "aria-hidden": true, class: "still" });
  const tip = html("div", { class: "tip", "aria-live": "polite" });
  const targets = createTargets({ send, point: (index) => index !== pointed && point(index) });
  const element = sealed("tree", moving, still, targets.element, tip);

  function draw(tree) {
    fit = fitTree(tree, measure(element));
    posteriors = tree.posteriors;
    const table = posteriors && unpack(posteriors.table);
    const barScale = posteriors && unpack(posteriors.barScale);
    chanceOf = posteriors && ((row, at) => table[row * posteriors.steps + at]);
    step = Math.min(step, (posteriors?.steps ?? 1) - 1);

    pins = (tree.pins ?? []).map((pin) => pinShape(pin, fit));
    const [top] = fit.nodes;
    const edges = fit.nodes.map((node) => node.parent && edgeShape(node, fit, chanceOf));
    const circles = fit.nodes.map((node) => nodeShape(node, fit, chanceOf));
    const bars = fit.nodes.map((node) =>
      node.kind !== "inner" && barShape(node, fit, chanceOf, barScale)
    );
    parts = fit.nodes.map((_, index) =>
      [edges[index], circles[index], bars[index]].filter(Boolean)
    );
    moving.replaceChildren(
      ...(tree.turns ?? []).map((_, row) => turnShape(tree.turns, row, fit)),
      posteriors ? svg("path", { class: "baseline", d: `M0,${fit.baseline}H${fit.width}` }) : "",
      ...edges.filter(Boolean).map((part) => part.shape),
      svg("g", { class: "columns" }, ...bars.filter(Boolean).map((part) => part.shape)),
    );
    still.replaceChildren(
      ...circles.map((part) => part.shape),
      tree.here
        ? svg("text", { class: "here end", x: top.x - 1.5 * top.r, y: top.y }, tree.here)
        : "",
      ...pins.map((pin) => pin.shape),
    );
    drawToken(tree.hasWins && fit.nodes.find((node) => node.isActive && node.isWalked));
    targets.draw(fit);
    point(pointed);
    if (tree.steps?.length === stepsTaken + 1) slideFrom(tree.steps.at(-1));
    stepsTaken = tree.steps?.length;
  }

  // It shows at most a move and its reply. If it is only drawn again, it goes on from where it was.
  function drawToken(node) {
    const path = node ? node.path.join("") : undefined;
    if (path !== tokenPath) {
      const last = path?.startsWith(tokenPath) ? tokenPath.length : 0;
      const from = Math.max(last, path?.length - 2);
      [tokenPath, tokenMotion] = [path, { from, began: performance.now() }];
    }
    if (!node) return;
    const { shape, frames } = tokenShape(node, fit, tokenMotion.from);
    still.prepend(shape);
    if (isStill()) return;
    const delay = tokenMotion.began - performance.now();
    shape.animate(frames, { delay, duration: TOKEN_STEP_MS * (frames.length - 1) });
  }

  // After a step, the subtree that was chosen grows to fill the picture.
  function slideFrom(side) {
    if (isStill()) return;
    const transform = [`translate(${side ? 25 : -25}%, ${fit.row}px) scaleX(0.5)`, "none"];
    const timing = { duration: 250, easing: "ease-out" };
    for (const layer of [moving, still]) layer.animate({ transform }, timing);
  }

  function show(at) {
    step = at;
    for (const each of [...parts, pins]) for (const part of each) part.move?.(step);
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
    setText(
      tip,
      node.about + chance + (node.kind === "wedge" && fit.canZoom ? " · click to zoom" : ""),
    );
    // Sliding by the same share of its own width keeps the tip over the node and in the picture.
    const share = 100 * node.x / fit.width;
    const top = node.y + node.r + fit.wedgeHeight + 0.3 * fit.em;
    tip.style.cssText = `left:${share}%;top:${top}px;translate:-${share}%`;
  }

  return { element, draw, show, focus: targets.focus, unpoint: () => point(undefined) };
}
