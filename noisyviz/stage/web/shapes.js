// The shapes of one node. Those that follow the slider come with a function that moves them.

import { percent, setAttribute, setText, svg } from "./dom.js";
import { widthInEm } from "./geometry.js";

const STAR = "M0-21 2.4-14.2 9.5-14 3.8-9.8 5.9-3 0-7-5.9-3-3.8-9.8-9.5-14-2.4-14.2Z";

function line({ parent, x, y }) {
  return `M${parent.x},${parent.y}L${x},${y}`;
}

function lookOf({ side, up, isFaded }) {
  return { "data-side": side, "data-up": up, "data-faded": isFaded };
}

export function edgeShape(node, { em, hasWins }, chanceOf) {
  const edge = svg("path", { class: "edge", d: line(node) });
  const shape = svg("g", lookOf(node), edge);
  if (node.truth && !hasWins || node.isChosen) {
    shape.prepend(svg("path", { class: "prize-path", d: line(node) }));
  }
  if (node.isWalked && hasWins) shape.prepend(svg("path", { class: "trail", d: line(node) }));
  else if (node.isWalked) shape.append(svg("path", { class: "walk", d: line(node) }));
  if (node.chance === undefined) return { shape };

  // A leaf's number is on its bar, and a crowded edge has no room for one.
  const hasNumber = node.kind === "inner" && node.room > 3.6 * em;
  const outward = Math.sign(node.x - node.parent.x) || 1;
  const isFlat = Math.abs(node.x - node.parent.x) > 1.5 * (node.y - node.parent.y);
  // A middle child's number stands lower, clear of its siblings' edges.
  const isMiddle = Math.abs(node.x - node.parent.x) < (node.parent.room - node.room) / 2 - 1;
  const along = isMiddle ? 0.75 : 0.5;
  const text = svg("text", {
    class: `edge-chance ${outward < 0 ? "end" : "start"} ${node.row === 1 ? "first" : ""}`,
    x: node.parent.x + along * (node.x - node.parent.x) + outward * 0.7 * em,
    y: node.parent.y + along * (node.y - node.parent.y) - (isFlat ? 1 : 0.4) * em,
  });
  if (hasNumber) shape.append(text);
  const decimals = node.room > 6 * em || node.path.length === 1 ? 1 : 0;
  const move = (step) => {
    const chance = chanceOf(node.chance, step);
    setAttribute(edge, "stroke-width", Math.round(4 * em * (0.08 + 0.62 * chance)) / 4);
    if (!hasNumber) return;
    setText(text, node.nearHalf?.[step] ?? percent(chance, decimals));
  };
  return { shape, move };
}

// As many letters as fit, in type of this size.
function clipped(text, room, size) {
  if (widthInEm(text) * size <= room + 0.01) return text;
  const letters = [...text].slice(0, 40);
  const end = `…${[...text].slice(-2).join("")}`;
  while (letters.length && widthInEm(letters.join("") + end) * size > room) letters.pop();
  return letters.length < 2 ? "" : letters.join("") + end;
}

export function nodeShape(node, { em, column, wedgeHeight, foot, hasWins }, chanceOf) {
  const { r } = node;
  const shape = svg("g", {
    class: `node label-${node.label === "?" ? "none" : node.label}`,
    ...lookOf(node),
    transform: `translate(${node.x},${node.y})`,
  });
  const below = node.kind === "wedge" ? r + wedgeHeight : r;
  if (node.kind === "wedge") {
    const half = Math.min(0.44 * column, 2 * em);
    shape.append(
      svg("path", { class: "wedge", d: `M0,0L${half},${below}H${-half}Z` }),
      svg("text", { class: "wedge-sign", y: below - 0.6 * em }, "+"),
    );
  }
  if (node.kind === "fog") {
    const half = Math.min(0.25 * column, 2 * em);
    shape.append(svg("path", { class: "fog", d: `M${-half},${3 * em}L0,0L${half},${3 * em}` }));
  }
  if (node.kind === "leaf" && node.y < foot - 1) {
    shape.append(svg("path", { class: "drop", d: `M0,0V${foot - node.y + r + wedgeHeight}` }));
  }
  const square = { x: -r, y: -r, width: 2 * r, height: 2 * r, rx: 0.25 * r, class: "face" };
  const face = (label) => [
    node.own ? svg("rect", square) : svg("circle", { r, class: "face" }),
    svg("text", { "font-size": 1.3 * r }, label),
  ];
  shape.append(...face(node.label));
  // While errors land one by one, a node shows its true label until its turn.
  if (node.label === 1 - node.truth) {
    shape.append(svg("g", { class: `unstruck label-${node.truth}` }, ...face(node.truth)));
  }
  if (node.own) {
    const size = Math.min(0.8 * em, node.room / (0.5 * node.own.length));
    shape.append(
      svg("text", {
        class: "detail",
        x: node.truth === undefined ? 0 : size,
        y: -r - 0.6 * size,
        "font-size": size,
      }, node.own),
    );
  }
  if (node.title && node.kind !== "leaf") {
    const look = {
      class: "detail end",
      x: -r - 0.3 * em,
      y: node.parent ? 0.15 * em : -0.55 * em,
      "font-size": 0.85 * em,
    };
    shape.append(svg("text", look, clipped(node.title, node.roomOnLeft - 0.2 * em, 0.85 * em)));
  }
  if (node.isActive && !(hasWins && node.isWalked)) {
    shape.prepend(svg("circle", { class: "active", r: 1.5 * r }));
  }
  if (node.tag) shape.append(...tagShapes(node, below, em));
  if (node.truth !== undefined) shape.append(...truthShapes(node, below, em, hasWins));
  if (node.parent || !node.path.length || node.chance === undefined) return { shape };

  // Zoomed in, the top node has no edge to carry its number.
  const text = svg("text", { class: "edge-chance start", x: -node.x, y: -0.6 * em });
  shape.append(text);
  const what = hasWins ? "from here" : "this subtree";
  const move = (step) => setText(text, `${what}: ${percent(chanceOf(node.chance, step), 1)}`);
  return { shape, move };
}

// What an algorithm has worked out at a node, a line of text at a time.
function tagShapes({ tag, room, isActive }, below, em) {
  const letters = Math.max(...tag.map((text) => text.length));
  const size = Math.min(0.95 * em, room / (0.5 * letters + 0.4));
  const half = size * (0.25 * letters + 0.2);
  const frame = {
    x: -half,
    y: below + 2,
    width: 2 * half,
    height: size * (1.1 * tag.length + 0.1),
  };
  const lines = tag.map((text, line) =>
    svg("text", { y: frame.y + size * (1.1 * line + 0.6), "font-size": size }, text)
  );
  return [
    svg("g", { class: isActive ? "tag new" : "tag" }, svg("rect", { ...frame, rx: 3 }), ...lines),
  ];
}

function truthShapes(node, below, em, hasWins) {
  const { r } = node;
  const size = Math.max(0.7 * em, 0.95 * r);
  const isBelow = node.kind === "leaf" || node.room < 2.7 * em;
  const [x, y] = isBelow ? [0, r + 0.62 * size] : [r + 0.55 * size, 0.25 * r];
  const box = { x: -size / 2, y: -size / 2, width: size, height: size, rx: 2 };
  const shapes = [svg(
    "g",
    { class: `truth truth-${node.truth}`, transform: `translate(${x},${y})` },
    svg("rect", box),
    svg("text", { "font-size": 0.9 * size }, node.truth),
  )];
  if (node.label === 1 - node.truth) {
    const arm = 0.2 * size;
    shapes.push(svg(
      "g",
      { class: "wrong" },
      svg("circle", { class: "ring", r }),
      svg(
        "g",
        { transform: `translate(${-0.72 * r},${-0.85 * r})` },
        svg("circle", { r: 0.48 * size }),
        svg("path", { d: `M${-arm},${-arm}L${arm},${arm}M${-arm},${arm}L${arm},${-arm}` }),
      ),
    ));
  }
  if (node.truth && node.kind !== "inner" && !hasWins) {
    const y = below + (node.kind === "leaf" ? 1.2 * size : 0) + 0.5 * em;
    shapes.unshift(svg("circle", { class: "prize-ring", r: 1.4 * r }));
    shapes.push(svg("text", { class: "prize", y }, "PRIZE"));
  }
  return shapes;
}

// Names that do not fit side by side hang down from their bars.
function nameLook(title, { em, column, nameHeight }) {
  const size = nameHeight
    ? Math.min(0.8 * em, column)
    : Math.min(0.85 * em, column / widthInEm(title));
  const hanging = {
    class: "leaf-name start",
    y: 0,
    transform: `translate(0,${1.3 * em}) rotate(90)`,
  };
  return { class: "leaf-name", "font-size": size, ...(nameHeight && hanging) };
}

export function barShape(node, fit, chanceOf, barScale) {
  const { em, column, baseline, barHeight, nameHeight } = fit;
  const decimals = column > 2.7 * em ? 1 : 0;
  const sign = column > 1.7 * em ? "%" : "";
  const shape = svg("g", {
    class: "column",
    "data-side": node.side,
    "font-size": Math.min(em, column / (decimals ? 3.1 : sign ? 2.4 : 1.7)),
    transform: `translate(${node.x},${baseline})`,
  });
  const fits = Math.max(2, `${node.number}`.length) * 0.4 * em < column ||
    (node.x - fit.left) / column % 4 < 1;
  const title = node.kind === "leaf" && node.title;
  const look = title ? nameLook(title, fit) : { class: "tick" };
  // Where only some leaves are numbered, the numbers have room to be full size.
  if (node.number && !title && column < 0.8 * em) look.style = `font-size:${0.75 * em}px`;
  const name = title && clipped(title, nameHeight || column, look["font-size"]);
  const foot = svg("text", { y: 1.75 * em, ...look }, name || fits && node.number || "");
  const prior = { class: "tick", y: 2.7 * em + Math.max(0, nameHeight - em) };
  shape.append(foot, node.prior ? svg("text", prior, node.prior) : "");
  if (!chanceOf) return { shape };

  const half = Math.min(0.36 * column, 2 * em);
  const bar = svg("path", { class: "bar" });
  const star = svg("path", { class: "star", d: STAR });
  const text = svg("text", { class: "bar-chance", y: 0.7 * em });
  shape.append(bar, star, text);
  const move = (step) => {
    const chance = chanceOf(node.chance, step);
    const height = Math.round(barHeight * chance / barScale[step]);
    const isBest = node.bestAt.some(([first, last]) => first <= step && step <= last);
    setAttribute(bar, "d", `M${-half},0V${-height}H${half}V0`);
    setAttribute(shape, "data-best", isBest);
    if (isBest) setAttribute(star, "transform", `translate(0,${-height}) scale(${em / 20})`);
    setText(text, percent(chance, decimals).replace("%", sign));
    if (node.bestChance !== undefined) setText(foot, percent(chanceOf(node.bestChance, step), 1));
  };
  return { shape, move };
}

// In a duel, every other row of edges is shaded, and the margin says who moves there.
export function turnShape(names, row, { nodes, em, width, left, isUpright, row: height }) {
  const y = nodes[0].y + row * height;
  const isNow = nodes.some((node) => node.isMove && node.row === row + 1);
  // On end, a long name borrows room from the short ones on either side.
  const length = (widthInEm(names[0]) + widthInEm(names[1] ?? names[0])) / 2;
  const label = svg("text", {
    transform: `translate(${left / 2},${y + height / 2}) rotate(${isUpright ? -90 : 0})`,
    "font-size": Math.min(0.85 * em, isUpright ? Math.abs(height) / length : em),
  }, names[row]);
  const shade = row % 2 ? "" : svg("rect", { y, width, height: Math.max(0, height), rx: 0.3 * em });
  return svg("g", { class: isNow ? "turn now" : "turn" }, shade, label);
}

// It comes down the path from the node `from`, so that each player's move is seen.
export function tokenShape(node, { em }, from) {
  const r = node.r + 0.3 * em;
  const shape = svg("circle", { class: "token", cx: node.x, cy: node.y, r });
  const frames = [];
  for (let at = node; at && at.path.length >= from; at = at.parent) {
    frames.unshift({ translate: `${at.x - node.x}px ${at.y - node.y}px`, easing: "ease-in-out" });
  }
  return { shape, frames };
}

// A player's move, as a tag under the columns that it chose.
export function pinShape({ node, text, row, shownAt }, { nodes, em, width, pinsTop }) {
  const { x, room } = nodes[node];
  const half = Math.max(room / 2 - 1, (0.25 * text.length + 0.4) * em);
  const middle = Math.max(half, Math.min(width - half, x));
  const top = pinsTop + (1.6 * row + 0.35) * em;
  const shape = svg(
    "g",
    { class: `pin pin-${row}` },
    svg("path", { d: `M${x},${top - 0.35 * em}l${0.35 * em},${0.4 * em}h${-0.7 * em}Z` }),
    svg("rect", { x: middle - half, y: top, width: 2 * half, height: 1.2 * em, rx: 0.3 * em }),
    svg("text", { x: middle, y: top + 0.6 * em }, text),
  );
  const move = (step) => setAttribute(shape, "display", shownAt[step] ? "inline" : "none");
  return { shape, move: shownAt && move };
}
