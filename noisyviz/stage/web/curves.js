// Curves stacked over shared bands, in line with the slider, with a marker that follows it.

import { measure, sealed, setText, sidePercent, svg, unpack } from "./dom.js";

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
    const x = (value) => left + (right - left) * value / places.at(-1);
    const label = `Curves against p. ${part.marks.map((mark) => mark.text).join(", ")}`;
    still.setAttribute("aria-label", label);

    // Crowded labels first lose their word, then give way to a count.
    const placed = part.marks.map((mark) => ({ ...mark, x: x(mark.at) }));
    const marks = [
      placed,
      placed.map((mark) => ({ ...mark, text: mark.text.split(" ").at(-1) })),
      [{ text: part.summary, x: (left + right) / 2 }],
    ].map((each) => stagger(each, width, em)).find((each) => each.every(({ row }) => row < 2));
    const foot = height - (1.2 + Math.max(1, ...marks.map((mark) => mark.row + 1))) * 1.05 * em;
    const each = foot / part.curves.length;
    part.curves.forEach((curve, index) => {
      const box = { left, right, top: index * each + 1.8 * em, foot: (index + 1) * each, x, em };
      still.append(...chart(curve, part, places, box, index === 0));
    });
    const taken = [];
    for (const [place, text] of part.axis) {
      if (taken.some((other) => Math.abs(other - x(place)) < 1.5 * em)) continue;
      taken.push(x(place));
      still.append(svg("text", { class: "tick", x: x(place), y: foot + 0.75 * em }, text));
    }
    for (const mark of marks) {
      const y = foot + (1.8 + 1.05 * mark.row) * em;
      still.append(svg("text", { class: "mark", x: mark.textX, y }, mark.text));
    }
  }

  function chart(curve, { bands, marks }, places, { left, right, top, foot, x, em }, namesBands) {
    const y = (height) => foot - (foot - top) * height;
    const heights = unpack(curve.heights);
    const shapes = [];
    for (const { start, end, side } of bands) {
      const width = x(end) - x(start);
      const frame = { x: x(start), y: top, width, height: foot - top };
      shapes.push(svg("rect", { class: "band", "data-side": side, ...frame }));
      if (namesBands && width > 1.1 * em) {
        // The curve runs above the middle in a Left band, so the name goes below it.
        const at = { x: x(start) + width / 2, y: y(side === "Left" ? 0.16 : 0.84) };
        const text = width > 2.6 * em ? side : side[0];
        shapes.push(svg("text", { class: "band-name", "data-side": side, ...at }, text));
      }
    }
    shapes.push(svg("path", { class: "middle", d: `M${left},${y(0.5)}H${right}` }));
    // Among many bands, their colours part them better than a thicket of lines.
    for (const mark of marks.length > 8 ? [] : marks) {
      shapes.push(svg("path", { class: "tie", d: `M${x(mark.at)},${top}V${foot + 0.25 * em}` }));
    }
    for (const [height, text] of curve.ticks) {
      shapes.push(svg("text", { class: "tick end", x: left - 0.5 * em, y: y(height) }, text));
    }
    const points = places.map((value, step) =>
      `${x(value).toFixed(1)},${y(heights[step]).toFixed(1)}`
    ).join(" ");
    const title = curve.title.map((text, index) =>
      svg("tspan", index % 2 ? { class: "subscript" } : {}, text)
    );
    const value = svg("tspan", { class: "value" });
    const cursor = svg("path", { class: "cursor", d: `M0,${top}V${foot}` });
    const dot = svg("circle", { class: "marker", r: 0.38 * em });
    const heading = svg("text", { class: "title", x: left, y: top - 0.45 * em }, ...title, value);
    moving.append(heading, cursor, dot);
    movers.push((step) => {
      cursor.setAttribute("transform", `translate(${x(places[step])})`);
      dot.setAttribute("cx", x(places[step]));
      dot.setAttribute("cy", y(heights[step]));
      setText(
        value,
        ` ${curve.texts?.[step] ?? sidePercent(heights[step]).replace(/^\d/, "= $&")}`,
      );
    });
    return [
      ...shapes,
      svg("polyline", { class: "curve", points }),
      svg("text", { class: "title-aside", x: right, y: top - 0.45 * em }, curve.aside ?? ""),
    ];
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
