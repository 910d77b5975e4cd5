// The stage as shown, as one plain SVG that slide programs can read, or as a PNG of that.

import { html, svg } from "./dom.js";

const PAINT = [
  "fill",
  "fill-opacity",
  "fill-rule",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
  "font-size",
  "font-weight",
  "text-anchor",
  "paint-order",
  "baseline-shift",
];
const CONTROLS = ".tools, .editor, .targets, .tip, .play";
const PNG_SCALE = 2;

export async function saveSnapshot(stage, kind) {
  // The picture first takes up any room that the editor has just left.
  for (const each of stage.getAnimations({ subtree: true })) each.finish();
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const picture = snapshot(stage);
  const text = new XMLSerializer().serializeToString(picture);
  let href = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
  if (kind === "png") {
    const image = html("img", { src: href });
    await image.decode();
    const size = { width: PNG_SCALE * image.width, height: PNG_SCALE * image.height };
    const canvas = html("canvas", size);
    canvas.getContext("2d").drawImage(image, 0, 0, size.width, size.height);
    href = canvas.toDataURL();
  }
  html("a", { href, download: `noisyviz.${kind}` }).click();
}

function snapshot(stage) {
  const margin = 12;
  const box = stage.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((side) => Math.ceil(side + 2 * margin));
  const frame = { x: box.x - margin, y: box.y - margin, width, height };
  return svg(
    "svg",
    {
      width,
      height,
      viewBox: Object.values(frame).join(" "),
      "font-family": "Calibri, Arial, sans-serif",
    },
    svg("rect", { ...frame, fill: plainColour(getComputedStyle(stage).backgroundColor) }),
    ...shapesOf(stage),
  );
}

function shapesOf(element) {
  if (element instanceof Text) return textShapes(element);
  if (element.matches(CONTROLS) || element.hidden) return [];
  const { x, y, width, height } = element.getBoundingClientRect();
  if (element instanceof SVGElement) {
    return [svg("g", { transform: `translate(${x},${y})` }, ...[...element.children].map(painted))];
  }
  const style = getComputedStyle(element);
  if (element.matches("[type=range]")) return sliderShapes(element, style);
  if (element.matches("input")) {
    return [svg("text", { x, y: y + 0.7 * height, fill: plainColour(style.color) }, element.value)];
  }
  const fill = plainColour(style.backgroundColor);
  const round = style.borderRadius.endsWith("%") ? width / 2 : parseFloat(style.borderRadius);
  const stroke = style.borderTopStyle === "none" ? "none" : plainColour(style.borderTopColor);
  const frame = { x, y, width, height, rx: round, fill, stroke };
  if (style.borderTopStyle === "dashed") frame["stroke-dasharray"] = "2 2";
  const box = fill === "none" && stroke === "none" ? [] : [svg("rect", frame)];
  return [...box, ...[...element.childNodes].flatMap(shapesOf)];
}

// A copy that carries its own paint, since a slide program reads no style sheet.
function painted(original) {
  if (original instanceof Text) return original.data;
  const style = getComputedStyle(original);
  if (style.display === "none") return "";
  const copy = original.cloneNode(false);
  for (const name of PAINT) {
    const value = style.getPropertyValue(name);
    copy.setAttribute(name, ["fill", "stroke"].includes(name) ? plainColour(value) : value);
  }
  if (original.matches("text")) {
    if (style.dominantBaseline === "central") {
      copy.setAttribute("dy", 0.34 * parseFloat(style.fontSize));
    }
    if (original.textContent) setLength(copy, original.getComputedTextLength());
  }
  copy.append(...[...original.childNodes].map(painted));
  return copy;
}

// One text for each line that the browser broke the words into.
function textShapes(node) {
  const style = getComputedStyle(node.parentElement);
  const right = node.parentElement.getBoundingClientRect().right + 1;
  const [range, lines] = [new Range(), []];
  for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    const box = range.getBoundingClientRect();
    if (!box.width || box.right > right) continue;
    if (lines.at(-1)?.box.y !== box.y) lines.push({ box, words: [] });
    lines.at(-1).words.push(word);
    lines.at(-1).end = box.right;
  }
  return lines.map(({ box, words, end }) => {
    const text = svg("text", {
      x: box.x,
      y: box.y + 0.76 * box.height,
      fill: plainColour(style.color),
      "font-size": style.fontSize,
      "font-weight": style.fontWeight,
    }, words.join(" "));
    setLength(text, end - box.x);
    return text;
  });
}

// Whatever font the reader has, the words take the room that they took here.
function setLength(text, length) {
  text.setAttribute("textLength", length);
  text.setAttribute("lengthAdjust", "spacingAndGlyphs");
}

function sliderShapes(input, style) {
  const { x, y, width, height } = input.getBoundingClientRect();
  const [r, cy] = [0.75 * parseFloat(style.fontSize), y + height / 2];
  const cx = x + r + (width - 2 * r) * input.valueAsNumber / input.max;
  const ink = plainColour(style.color);
  return [
    svg("path", { d: `M${x + r},${cy}H${x + width - r}`, stroke: ink, "stroke-width": 0.3 * r }),
    svg("circle", { cx, cy, r: 0.8 * r, fill: ink }),
  ];
}

// A mixed colour is computed as color(srgb …), which only browsers read.
function plainColour(colour) {
  if (colour === "rgba(0, 0, 0, 0)") return "none";
  if (!colour.startsWith("color(")) return colour;
  const [red, green, blue, alpha = 1] = colour.match(/[\d.]+(e-\d+)?/g);
  const parts = [red, green, blue].map((part) => Math.round(255 * part));
  return alpha < 1 ? `rgba(${parts},${alpha})` : `rgb(${parts})`;
}
