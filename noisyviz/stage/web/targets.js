// Invisible buttons over the picture, for mouse, touch and keyboard.
// They outlive the picture: a button replaced between press and release would lose its click.

import { html, setAttribute } from "./dom.js";

function cover(element, x, top, width, height) {
  element.style.cssText = `left:${
    x - width / 2
  }px;top:${top}px;width:${width}px;height:${height}px`;
}

export function createTargets({ send, point }) {
  const element = html("div", {
    class: "targets",
    role: "group",
    "aria-label": "The tree. Arrow keys move between nodes.",
    onkeydown: walk,
  });
  let nodes = [];
  let targets = [];
  let drawn;

  function build(node, index, canZoom) {
    const pointing = {
      // Not on entering, which also happens when a new tree appears under a resting mouse.
      onpointermove: () => point(index),
      onpointerdown: () => point(index),
      onpointerleave: (event) => event.pointerType !== "touch" && point(undefined),
      onfocus: (event) => event.target.matches(":focus-visible") && point(index),
      onblur: () => point(undefined),
    };
    const { path } = node;
    const button = html("button", {
      "data-path": path.join("."),
      onclick: (click) => {
        if (!nodes[index].isFixed) send({ type: "node", path }, click);
        else if (node.kind === "wedge") send({ type: "zoom", path }, click);
      },
      ...pointing,
    });
    if (node.kind === "inner") return { button };
    const zoom = {
      class: "zoom",
      tabindex: -1,
      "aria-label": `Zoom in: ${node.about}`,
      onclick: (click) => send({ type: "zoom", path }, click),
    };
    const column = node.kind === "wedge" && canZoom
      ? html("button", { ...zoom, ...pointing })
      : html("div", {
        class: "pointer",
        onclick: (click) => nodes[index].isMove && send({ type: "node", path }, click),
        ...pointing,
      });
    return { button, column };
  }

  function draw(fit) {
    nodes = fit.nodes;
    const layout = nodes.map((node) => node.path + node.kind).join();
    if (layout !== drawn) {
      const hadFocus = element.matches(":focus-within");
      drawn = layout;
      point(undefined);
      targets = nodes.map((node, index) => build(node, index, fit.canZoom));
      element.replaceChildren(...targets.flatMap(Object.values));
      if (hadFocus) focus();
    }
    nodes.forEach((node, index) => {
      const { button, column } = targets[index];
      const size = Math.min(2.75 * fit.em, fit.row);
      cover(button, node.x, node.y - size / 2, Math.min(size, node.room), size);
      const truth = node.truth === undefined ? "" : `, true label ${node.truth}`;
      const label = node.label === "?" ? "no label" : `label ${node.label}`;
      const details = [node.own, node.prior].filter(Boolean).map((each) => `, ${each}`).join("");
      setAttribute(button, "aria-label", `${node.name}, ${label}${details}${truth}`);
      setAttribute(button, "aria-disabled", Boolean(node.isFixed));
      setAttribute(button, "tabindex", index === entry() ? 0 : -1);
      const top = node.y + size / 2;
      if (column) cover(column, node.x, top, node.room, fit.height - top);
    });
  }

  // The one node that Tab stops at.
  function entry() {
    const chosen = nodes.findIndex((node) => node.isActive && !node.isFixed);
    return chosen < 0 ? Math.max(0, nodes.findIndex((node) => !node.isFixed)) : chosen;
  }

  function focus() {
    targets[entry()].button.focus({ preventScroll: true });
  }

  function walk(event) {
    const from = targets.findIndex((each) => Object.values(each).includes(event.target));
    const node = nodes[from];
    const row = nodes.filter((each) => each.row === node.row);
    const moves = {
      ArrowUp: event.target === targets[from].column ? node : node.parent,
      ArrowDown: nodes.find((each) => each.parent === node),
      ArrowLeft: row[row.indexOf(node) - 1],
      ArrowRight: row[row.indexOf(node) + 1],
    };
    if (!(event.key in moves) || event.altKey) return;
    event.preventDefault();
    const to = moves[event.key];
    if (to) targets[nodes.indexOf(to)].button.focus();
    else if (event.key === "ArrowDown") targets[from].column.focus();
    if (to?.isChoosable) send({ type: "choose", path: to.path });
  }

  return { element, draw, focus };
}
