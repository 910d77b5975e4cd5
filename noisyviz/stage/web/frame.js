// What surrounds the tree: its caption, tools and breadcrumb above, and its legend below.

import { html, setText } from "./dom.js";

// A row of buttons. They are reused, so that a click which spans two scenes still counts.
export function createButtons(send) {
  let tools = [];
  const element = html("div", { class: "tools" });

  // The second half of a double click must not remove a second thing.
  function press(tool, click) {
    if (!tool.isOnce || click.detail < 2) send(tool.event);
  }

  function draw(next = []) {
    tools = next;
    while (element.children.length > tools.length) element.lastChild.remove();
    tools.forEach((tool, index) => {
      const button = element.children[index] ??
        element.appendChild(html("button", { onclick: (click) => press(tools[index], click) }));
      setText(button, tool.text);
      button.ariaDisabled = tool.disabled ?? null;
      button.className = tool.isMain ? "main" : "";
      button.ariaPressed = tool.pressed ?? null;
      button.ariaKeyShortcuts = tool.key ?? null;
    });
  }

  return { element, draw };
}

export function createHeader(send) {
  let drawnTrail;
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const toolbar = createButtons(send);
  const crumbs = html("nav", { class: "crumbs", "aria-label": "Zoom" });
  const element = html("div", { class: "header" }, caption, toolbar.element, crumbs);

  function draw(scene) {
    setText(caption, scene.notice || scene.headline || scene.caption || "");
    caption.classList.toggle("notice", Boolean(scene.notice));
    caption.classList.toggle("headline", Boolean(scene.headline));
    toolbar.draw(scene.tools);

    const trail = scene.tree?.crumbs ?? [];
    crumbs.hidden = !trail.length;
    if (JSON.stringify(trail) === drawnTrail) return;
    drawnTrail = JSON.stringify(trail);
    crumbs.replaceChildren(
      ...trail.map(({ event, text }) => html("button", { onclick: () => send(event) }, text)),
    );
  }

  return { element, draw };
}

export function legendOf({ nodes, posteriors, labelKey, canZoom = true }) {
  const hasTruth = nodes[0].truth !== undefined;
  const hasWedges = nodes.some((node) => node.kind === "wedge");
  const wedge = canZoom ? "zoom in" : "subtree";
  const entries = [
    [true, "label", "1", labelKey ?? "observed"],
    [!labelKey && nodes.some((node) => node.label === "?"), "unread", "?", "unobserved"],
    [nodes.some((node) => node.own), "own", "", "own error rate"],
    [nodes.some((node) => node.prior), "star", "×", "prior weight"],
    [posteriors, nodes.at(-1).side === "Right" ? "bar" : "bars", "", "% chance of prize"],
    [posteriors, "star", "★", hasWedges ? "holds a best leaf" : "best leaf"],
    [hasWedges, "wedge", "▲", wedge + (posteriors ? " (small %: its best leaf)" : "")],
    [nodes.some((node) => node.isWalked), "star", "••", "your walk"],
    [hasTruth, "truth", "1", "true label"],
    [hasTruth, "wrong", "✕", "wrong label"],
  ];
  return entries.filter(([isShown]) => isShown).map(([, kind, sign, text]) =>
    html("span", {}, html("i", { class: `key-${kind}`, "aria-hidden": true }, sign), text)
  );
}
