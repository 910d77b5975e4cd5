// What surrounds the tree: its caption, tools and breadcrumb above, and its legend below.

import { html, setText } from "./dom.js";

export function createHeader(send) {
  let tools = [];
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const toolbar = html("div", { class: "tools" });
  const crumbs = html("nav", { class: "crumbs", "aria-label": "Zoom" });
  const element = html("div", { class: "header" }, caption, toolbar, crumbs);

  function draw(scene) {
    setText(caption, scene.notice || scene.caption || "");
    caption.classList.toggle("notice", Boolean(scene.notice));

    // Buttons are reused, so that a click which spans two scenes still counts.
    tools = scene.tools ?? [];
    while (toolbar.children.length > tools.length) toolbar.lastChild.remove();
    tools.forEach((tool, index) => {
      const button = toolbar.children[index] ??
        toolbar.appendChild(html("button", { onclick: () => send(tools[index]) }));
      setText(button, tool.text);
      button.ariaDisabled = tool.disabled ?? null;
      button.className = tool.isMain ? "main" : "";
      button.ariaPressed = tool.pressed ?? null;
    });

    const trail = scene.tree?.crumbs ?? [];
    crumbs.hidden = !trail.length;
    crumbs.replaceChildren(
      ...trail.map(({ path, text }) =>
        html("button", { onclick: () => send({ type: "zoom", path }) }, text)
      ),
    );
  }

  return { element, draw };
}

export function legendOf({ nodes, posteriors, labelKey }) {
  const hasTruth = nodes[0].truth !== undefined;
  const hasWedges = nodes.some((node) => node.kind === "wedge");
  const entries = [
    [true, "label", "1", labelKey ?? "observed"],
    [posteriors, "bar", "", "% chance of prize"],
    [posteriors, "star", "★", hasWedges ? "holds a best leaf" : "best leaf"],
    [hasWedges, "wedge", "▲", `zoom in${posteriors ? " (small %: its best leaf)" : ""}`],
    [nodes.some((node) => node.isWalked), "star", "••", "your walk"],
    [hasTruth, "truth", "1", "true label"],
    [hasTruth, "wrong", "✕", "wrong label"],
  ];
  return entries.filter(([isShown]) => isShown).map(([, kind, sign, text]) =>
    html("span", {}, html("i", { class: `key-${kind}`, "aria-hidden": true }, sign), text)
  );
}
