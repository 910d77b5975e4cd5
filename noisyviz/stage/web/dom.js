// Small helpers for making elements and looking values up. Text only ever goes in as text.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

// Even writing a value that is already there costs a layout, so these remember what they wrote.
export function setText(element, text) {
  if (element.writtenText === text) return;
  element.writtenText = (element.firstChild ?? element.appendChild(new Text())).data = text;
}

export function setAttribute(element, name, value) {
  const written = element.written ??= {};
  if (written[name] !== value) element.setAttribute(name, written[name] = value);
}

// A box whose changes never make the browser lay out the page around it.
export function sealed(name, ...children) {
  return html("div", { class: name }, html("div", { class: "sealed" }, ...children));
}

// Measuring forces a layout, so an element's size is kept until `remeasure` is called.
export function measure(element) {
  return element.measured ?? remeasure(element);
}

export function remeasure(element) {
  const em = parseFloat(getComputedStyle(element).fontSize);
  return element.measured = { width: element.clientWidth, height: element.clientHeight, em };
}

export function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Float32Array(bytes.buffer);
}

// A list with an entry for each step may stop early.
export function atStep(list, step) {
  return list[Math.min(step, list.length - 1)];
}

// PERCENTAGES is put in front of this file: for 0 and 1 decimals, each text and its least chance.
const percentages = PERCENTAGES.map(([starts, texts]) => [unpack(starts), texts]);

export function percent(chance, decimals) {
  const [starts, texts] = percentages[decimals];
  let [low, high] = [0, starts.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (starts[middle] <= chance) low = middle;
    else high = middle;
  }
  return texts[low];
}
