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

// Writing a value that is already there still costs a layout, so these two look first.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, value);
}

export function measure(element) {
  const em = parseFloat(getComputedStyle(element).fontSize);
  return { width: element.clientWidth, height: element.clientHeight, em };
}

export function unpack(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Float32Array(bytes.buffer);
}

// Never rounds a small chance to 0% or a large one to 100%.
export function percent(chance, decimals, sign = "%") {
  if (chance === 0 || chance === 1) return 100 * chance + sign;
  const least = 10 ** -decimals;
  if (100 * chance < least) return `<${least}${sign}`;
  if (100 * chance > 100 - least) return `>${100 - least}${sign}`;
  return (100 * chance).toFixed(decimals) + sign;
}
