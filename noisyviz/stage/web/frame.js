// What surrounds the tree: its caption, tools and breadcrumb above, and its legend below.

import { createButtons } from "./buttons.js";
import { html, setText } from "./dom.js";

export function createHeader(send) {
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const toolbar = createButtons(send, html("div", { class: "tools" }));
  const crumbs = createButtons(send, html("nav", { class: "crumbs", "aria-label": "Zoom" }));
  const element = html("div", { class: "header" }, caption, toolbar.element, crumbs.element);

  function draw(scene) {
    setText(caption, scene.notice || scene.headline || scene.caption || "");
    caption.classList.toggle("notice", Boolean(scene.notice));
    caption.classList.toggle("headline", Boolean(scene.headline));
    toolbar.draw(scene.tools);
    crumbs.draw(scene.tree?.crumbs);
    crumbs.element.hidden = !scene.tree?.crumbs?.length;
  }

  return { element, draw };
}

export function legendOf({ nodes, posteriors, labelKey, hasWins, canZoom = true }) {
  const hasTruth = nodes[0].truth !== undefined;
  const hasWedges = nodes.some((node) => node.kind === "wedge");
  const hasSensors = nodes.some((node) => node.own?.includes("|"));
  const wedge = canZoom ? "zoom in" : "subtree";
  const hasBest = nodes.some((node) => node.bestChance !== undefined);
  const bestLeaf = hasWedges ? "holds a best leaf" : "best leaf";
  const goal = hasWins ? "a win" : "prize";
  const entries = [
    [nodes[0].label !== "", "label", "1", labelKey ?? "observed"],
    [!labelKey && nodes.some((node) => node.label === "?"), "unread", "?", "unobserved"],
    [
      nodes.some((node) => node.own),
      "own",
      "",
      hasSensors ? "own miss | false alarm" : "own error rate",
    ],
    [nodes.some((node) => node.prior), "star", "×", "prior weight"],
    [posteriors, nodes.at(-1).side === "Right" ? "bar" : "bars", "", `% chance of ${goal}`],
    [
      nodes.some((node) => node.bestAt?.length),
      "star",
      "★",
      hasWins ? "where best play ends" : bestLeaf,
    ],
    [hasWedges, "wedge", "▲", wedge + (hasBest ? " (small %: its best leaf)" : "")],
    [!hasWins && nodes.some((node) => node.isWalked), "star", "••", "your walk"],
    [
      hasWins && nodes.some((node) => node.isActive && node.isWalked),
      "token",
      "",
      "the token",
    ],
    [hasTruth, "truth", "1", "true label"],
    [hasTruth, "wrong", "✕", "wrong label"],
  ];
  return entries.filter(([isShown]) => isShown).map(([, kind, sign, text]) =>
    html("span", {}, html("i", { class: `key-${kind}`, "aria-hidden": true }, sign), text)
  );
}
