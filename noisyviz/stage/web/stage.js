// The stage: paints scenes and reports what the user does. It holds no probability formula.

import { createBoard } from "./board.js";
import { createCurves } from "./curves.js";
import { html, measure, remeasure, setAttribute } from "./dom.js";
import { createDrawing } from "./drawing.js";
import { createEditor } from "./editor.js";
import { createHeader, legendOf } from "./frame.js";
import { shortcutFor } from "./keys.js";
import { createMotion } from "./motion.js";
import { createPanel } from "./panel.js";
import { createSlider } from "./slider.js";
import { saveSnapshot } from "./snapshot.js";
import { createTree } from "./tree.js";
import { createVerdict } from "./verdict.js";

// Below this width the style sheet stacks the parts, and the tree needs fewer columns.
const NARROW_PX = 760;
const MENU_CLOSES_MS = 100;
const DOUBLE_CLICK_MS = 450;

export function createStage(parent, report) {
  let scene, early, reportedValue, wasNarrow, lastMove;

  const header = createHeader(send);
  const tree = createTree(send);
  const board = createBoard(send);
  const editor = createEditor(send);
  const verdict = createVerdict();
  const curves = createCurves();
  const slider = createSlider({ onMove: show, onRelease: reportValue });
  const panel = createPanel(send);
  const split = createDrawing();
  const legend = html("div", { class: "legend" });
  const grid = html("div", { class: "grid" });
  const element = html("div", { class: "stage", tabindex: -1 }, grid);
  const motion = createMotion(element);
  parent.append(element);
  slider.element.addEventListener("pointerdown", () => scene.tree && tree.unpoint());

  // In a game an event names the turn that it was meant for, and a double click is one move.
  function send(event, click) {
    if (scene.panel?.turn && click) {
      if (click.detail > 1 && click.timeStamp - lastMove < DOUBLE_CLICK_MS) return;
      lastMove = click.timeStamp;
    }
    // After a click on the tree, the arrow keys still belong to the panel.
    if (scene.panel && event.type === "node" && click?.detail) takeFocus();
    slider.pause();
    report({ ...event, turn: scene.panel?.turn });
  }

  function reportValue(value) {
    if (value !== reportedValue) report({ type: "slide", value });
    reportedValue = value;
  }

  function show(step) {
    (scene.tree ? tree : board).show(step);
    verdict.show(step, scene);
    curves.show(step);
  }

  // `isCurrent` says that the scene already answers everything the user has done.
  function draw(next, isCurrent) {
    // Off the page nothing has a size. The scene waits, in case the stage is put back.
    early = element.isConnected ? undefined : next;
    if (early) return;
    if (!scene || ["panel", "tree", "slider"].some((part) => !scene[part] !== !next[part])) {
      slider.stop();
      const picture = next.tree ? tree : board;
      const sliding = [header, verdict, picture, editor, slider, curves];
      const parts = next.slider ? sliding : [header, picture, ...next.panel ? [panel] : []];
      grid.replaceChildren(...parts.map((part) => part.element), legend);
      grid.classList.toggle("game", !next.slider);
      grid.classList.toggle("alone", !next.slider && !next.panel);
      remeasure(tree.element);
    }
    const isNewTurn = scene && scene.panel?.turn !== next.panel?.turn;
    // The control that chose a match or an algorithm must not keep the keys meant for it.
    if (scene && scene.panel?.subject !== next.panel?.subject) {
      setTimeout(takeFocus, MENU_CLOSES_MS);
    }
    if (isNewTurn) tree.unpoint();
    // The key that brought a new choice must not also make it, if it is pressed once too often.
    const isNewChoice = scene?.panel?.turn && !next.tree.pins &&
      (scene.tree.pins || `${scene.tree.nodes[0].path}` !== `${next.tree.nodes[0].path}`);
    scene = next;
    const hasDetails = scene.tree?.nodes.some((node) => node.title || node.own || node.prior);
    grid.classList.toggle("stepping", Boolean(scene.panel?.lines));
    grid.classList.toggle("tall", Boolean(scene.tree?.pins || hasDetails));
    setAttribute(grid, "style", `--above:${scene.linesAbove ?? 0}`);
    const hadFocus = element.matches(":focus-within");
    header.draw(scene);
    editor.draw(scene.editor, isCurrent);
    legend.replaceChildren(...(scene.tree ? legendOf(scene.tree) : []));
    if (scene.tree) tree.draw(scene.tree);
    else board.draw(scene.board, scene.slider?.at ?? scene.at ?? 0, isCurrent);
    drawSplit();
    if (!scene.slider) {
      if (scene.panel) panel.draw(scene.panel);
      (scene.tree ? tree : board).show(scene.at ?? 0);
    } else {
      const { values, places, at } = scene.slider;
      if (isCurrent) reportedValue = values[at];
      curves.draw(scene.curves, places);
      slider.draw(scene.slider, isCurrent);
    }

    motion.play(scene);

    // The button that had the focus may just have gone.
    if (hadFocus && isNewChoice) takeFocus();
    else if (hadFocus && !element.matches(":focus-within")) {
      const button = scene.panel && panel.element.querySelector(".actions button");
      if (button) button.focus({ preventScroll: true });
      else if (scene.tree) tree.focus();
    }

    const narrow = measure(element).width < NARROW_PX;
    const isNews = narrow !== Boolean(scene.narrow) && (isCurrent || narrow !== wasNarrow);
    wasNarrow = narrow;
    if (isNews) report({ type: "resize", narrow });
  }

  function drawSplit() {
    if (!scene.split) return split.element.remove();
    (scene.slider ? grid : panel.element).append(split.element);
    split.draw(scene.split);
    split.show(0);
  }

  // Unless the user has already gone on to open a menu, which losing the focus would close.
  function takeFocus() {
    const isInMenu = document.activeElement?.closest("[role=dialog], [aria-expanded=true]");
    if (!isInMenu) element.focus({ preventScroll: true });
  }

  function pressKey(press) {
    if (!scene) return;
    const event = shortcutFor(press, scene);
    if (event) {
      press.preventDefault();
      if (document.activeElement === document.body) takeFocus();
      send(event);
    } else if (
      press.key.startsWith("Arrow") && [document.body, element].includes(press.composedPath()[0])
    ) {
      if (scene.tree?.nodes.some((node) => node.isMove)) tree.focus();
    }
  }

  const measured = [element, tree.element, curves.element];
  const observer = new ResizeObserver(() => {
    measured.forEach(remeasure);
    if (early ?? scene) draw(early ?? scene, Boolean(early));
  });
  for (const each of measured) observer.observe(each);
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("keydown", pressKey, { signal });
  for (const type of ["pointerdown", "keydown"]) {
    document.addEventListener(type, motion.skip, { signal, capture: true });
  }
  // The page's other controls act on the p that is on the screen.
  for (const type of ["pointerdown", "focusin"]) {
    const pause = (event) => event.composedPath().includes(element) || slider.pause();
    document.addEventListener(type, pause, { signal, capture: true });
  }

  function remove() {
    slider.stop();
    observer.disconnect();
    listening.abort();
    element.remove();
  }

  // The editor is no part of a saved picture.
  function settle() {
    if (scene.editor) send({ type: "edit" });
  }

  return { draw, remove, settle, save: (kind) => saveSnapshot(element, kind) };
}
