// Small helpers for making elements and writing numbers. Text only ever goes in as text.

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

// A side that leads by a hair gets more digits, so that it never reads as 50%.
export function sidePercent(chance) {
  const decimals = [1, 2, 3, 4].find((each) => +(100 * chance).toFixed(each) !== 50);
  return percent(chance, decimals ?? 1);
}

// Never rounds a small chance to 0% or a large one to 100%.
export function percent(chance, decimals, sign = "%") {
  if (chance === 0 || chance === 1) return 100 * chance + sign;
  const least = 10 ** -decimals;
  if (100 * chance < least) return `<${least}${sign}`;
  if (100 * chance > 100 - least) return `>${100 - least}${sign}`;
  return (100 * chance).toFixed(decimals) + sign;
}
