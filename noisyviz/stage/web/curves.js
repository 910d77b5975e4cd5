// Curves stacked over shared bands, in line with the slider, with a marker that follows it.

import { measure, sealed, setAttribute, setText, svg, unpack } from "./dom.js";

export function createCurves() {
  const still = svg("svg", { class: "still", role: "img" });
  const moving = svg("svg", { "aria-hidden": true });
  const element = sealed("curves", still, moving);
  let movers = [];

  function draw(part, places) {
    movers = [];
    still.replaceChildren();
    moving.replaceChildren();
    element.hidden = !part;
    if (!part) return;
    const { width, height, em } = measure(element);
    if (!width) return; // Just revealed: drawn again once it has a size.
    // These margins put the axis under the centre of the slider's thumb.
    const [left, right] = [3.35 * em, width - 0.75 * em];
    const x = (value) => left + (right - left) * value / (places.at(-1) || 1);
    const label = [
      ...part.curves.map(({ title }) => title.join("")),
      ...part.marks.map(([, text]) => text),
    ].join(". ");
    still.setAttribute("aria-label", label);

    // Crowded labels first lose their word, then give way to a count.
    const placed = part.marks.map(([at, text]) => ({ text, x: x(at) }));
    const marks = [
      placed,
      placed.map((mark) => ({ ...mark, text: mark.text.split(" ").at(-1) })),
      [{ text: part.summary ?? "", x: (left + right) / 2 }],
    ].map((each) => stagger(each, width, em)).find((each) => each.every(({ row }) => row < 2));
    const rows = Math.max(part.footnote ? 0 : 1, ...marks.map((mark) => mark.row + 1));
    const foot = height - (1.2 + rows + (part.footnote ? 1 : 0)) * 1.05 * em;
    const footnote = { class: "title-aside", x: right, y: height - 0.2 * em };
    still.append(svg("text", footnote, part.footnote ?? ""));
    const each = foot / part.curves.length;
    part.curves.forEach((curve, index) => {
      const box = { left, right, top: index * each + 1.9 * em, foot: (index + 1) * each, x, em };
      still.append(...chart(curve, places, box, index === 0));
    });
    const taken = [];
    for (const [place, text] of part.axis) {
      if (
        taken.some((other) => Math.abs(other - x(place)) < (0.6 + 0.35 * `${text}`.length) * em)
      ) continue;
      taken.push(x(place));
      still.append(svg("text", { class: "tick", x: x(place), y: foot + 0.75 * em }, text));
    }
    for (const mark of marks) {
      const y = foot + (1.8 + 1.05 * mark.row) * em;
      still.append(svg("text", { class: "mark", x: mark.textX, y }, mark.text));
    }
  }

  function chart(curve, places, { left, right, top, foot, x, em }, namesBands) {
    const { bands = [], ties = [] } = curve;
    const y = (height) => foot - (foot - top) * height;
    const shapes = [];
    for (const { start, end, side, name, isNameLow } of bands) {
      const width = x(end) - x(start);
      const frame = { x: x(start), y: top, width, height: foot - top };
      shapes.push(svg("rect", { class: "band", "data-side": side, ...frame }));
      if (namesBands && width > 1.1 * em) {
        const at = { x: x(start) + width / 2, y: y(isNameLow ? 0.16 : 0.84) };
        const text = width > Math.max(2.6, 0.5 * name.length) * em ? name : name.slice(0, 1);
        shapes.push(svg("text", { class: "band-name", "data-side": side, ...at }, text));
      }
    }
    shapes.push(svg("path", { class: "middle", d: `M${left},${y(0.5)}H${right}` }));
    // Among many bands, their colours part them better than a thicket of lines.
    for (const tie of ties.length > 8 ? [] : ties) {
      shapes.push(svg("path", { class: "tie", d: `M${x(tie)},${top}V${foot + 0.25 * em}` }));
    }
    for (const [height, text] of curve.ticks) {
      shapes.push(svg("text", { class: "tick end", x: left - 0.5 * em, y: y(height) }, text));
    }
    const title = curve.title.map((text, index) =>
      svg("tspan", index % 2 ? { class: "subscript" } : {}, text)
    );
    const value = svg("tspan", { class: "value" });
    const cursor = svg("path", { class: "cursor", d: `M0,${top}V${foot}` });
    const heading = svg("text", { class: "title", x: left, y: top - 0.65 * em }, ...title, value);
    moving.append(heading, cursor);
    const tags = [];
    const lines = curve.series.map(({ heights, side, name }, index) => {
      const ys = [...unpack(heights)].map(y);
      const dot = svg("circle", { class: "marker", "data-side": side, r: 0.38 * em });
      const tag = svg("text", { class: "series-name", "data-side": side }, name ?? "");
      moving.append(dot, name ? tag : "");
      if (name) tags.push({ tag, ys });
      movers.push((step) => {
        dot.setAttribute("cx", x(places[step]));
        dot.setAttribute("cy", ys[step]);
      });
      const points = places.map((place, step) => `${x(place).toFixed(1)},${ys[step].toFixed(1)}`);
      const twins = curve.series.slice(0, index).filter((other) => other.side === side).length;
      return svg("polyline", {
        class: twins % 2 ? "curve dashed" : "curve",
        "data-side": side,
        points: points.join(" "),
      });
    });
    const longest = Math.max(...curve.series.map(({ name = "" }) => name.length));
    movers.push((step) => {
      cursor.setAttribute("transform", `translate(${x(places[step])})`);
      // From the foot up, each name makes room for itself above the last.
      let room = foot + 0.5 * em;
      for (const { tag, ys } of tags.toSorted((one, other) => other.ys[step] - one.ys[step])) {
        room = Math.min(ys[step], room - 0.9 * em);
        const at = x(places[step]);
        const isBefore = at + (0.6 + 0.55 * longest) * em > right + 0.75 * em;
        setAttribute(tag, "class", `series-name ${isBefore ? "end" : "start"}`);
        tag.setAttribute("transform", `translate(${at + (isBefore ? -0.6 : 0.6) * em},${room})`);
      }
      if (curve.texts) setText(value, ` ${curve.texts[step]}`);
    });
    const aside = { class: "title-aside", x: right, y: top - 0.65 * em };
    return [...shapes, ...lines, svg("text", aside, curve.aside ?? "")];
  }

  return { element, draw, show: (step) => movers.forEach((move) => move(step)) };
}

// Gives each label the first row in which it does not run into its neighbour.
function stagger(marks, width, em) {
  const rowEnds = [];
  return marks.map((mark) => {
    const half = 0.24 * em * mark.text.length;
    const textX = Math.max(half, Math.min(width - half, mark.x));
    let row = rowEnds.findIndex((end) => end < textX - half);
    if (row < 0) row = rowEnds.length;
    rowEnds[row] = textX + half;
    return { ...mark, textX, row };
  });
}
