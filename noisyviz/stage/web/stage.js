// The stage: paints scenes and reports what the user does. It holds no probability formula.

import { createCurves } from "./curves.js";
import { html, measure, remeasure } from "./dom.js";
import { createHeader, legendOf } from "./frame.js";
import { createSlider } from "./slider.js";
import { createTree } from "./tree.js";
import { createVerdict } from "./verdict.js";

// Below this width the style sheet stacks the parts, and the tree needs fewer columns.
const NARROW_PX = 760;

export function createStage(parent, send) {
  let scene, reported, wasNarrow;

  const header = createHeader(send);
  const tree = createTree(send);
  const verdict = createVerdict();
  const curves = createCurves();
  const slider = createSlider({ onMove: show, onRelease: report });
  const legend = html("div", { class: "legend" });
  const parts = [header, verdict, tree, slider, curves].map((part) => part.element);
  const element = html("div", { class: "stage" }, html("div", { class: "grid" }, ...parts, legend));
  parent.append(element);
  slider.element.addEventListener("pointerdown", () => scene.tree && tree.unpoint());

  function show(step) {
    if (scene.tree) tree.show(step);
    verdict.show(step, scene.slider, scene.tree && tree.bestLeaves(step));
    curves.show(step);
  }

  function report(value) {
    if (value !== reported) send({ type: "slide", value });
    reported = value;
  }

  // `isCurrent` says that the scene already answers everything the user has done.
  function draw(next, isCurrent) {
    scene = next;
    const { values, at } = scene.slider;
    if (isCurrent) reported = values[at];
    header.draw(scene);
    tree.element.hidden = !scene.tree;
    legend.replaceChildren(...(scene.tree ? legendOf(scene.tree) : []));
    verdict.draw(scene.verdict);
    if (scene.tree) tree.draw(scene.tree, values.length);
    curves.draw(scene.curves, values);
    slider.draw(scene.slider, isCurrent);

    const narrow = measure(element).width < NARROW_PX;
    if (narrow !== scene.narrow && (isCurrent || narrow !== wasNarrow)) {
      send({ type: "resize", narrow });
    }
    wasNarrow = narrow;
  }

  function pressKey(event) {
    if (!(event.ctrlKey || event.metaKey)) return;
    if (event.composedPath()[0].matches("textarea, input:not([type=range], [type=checkbox])")) {
      return;
    }
    const type = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
    if (!scene.tools?.some((tool) => tool.type === type)) return;
    event.preventDefault();
    send({ type });
  }

  const measured = [element, tree.element, curves.element];
  const observer = new ResizeObserver(() => {
    measured.forEach(remeasure);
    if (scene) draw(scene, false);
  });
  for (const each of measured) observer.observe(each);
  document.addEventListener("keydown", pressKey);

  function remove() {
    slider.stop();
    observer.disconnect();
    document.removeEventListener("keydown", pressKey);
    element.remove();
  }

  return { draw, remove };
}
