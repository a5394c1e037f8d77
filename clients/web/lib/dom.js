// Describes elements, and brings the page in line with a description.
//
// An element that is described again is kept, and only its differences are written. That is how a
// press, the focus and a scroll position survive every update. Strings always become text nodes, so
// nothing that people type is ever markup.

const HTML = "http://www.w3.org/1999/xhtml";
const SVG = "http://www.w3.org/2000/svg";
/** People change these by using a control, so they are compared with the element itself. */
const LIVE_PROPERTIES = ["value", "checked"];

class Description {
  constructor(namespace, selector, content) {
    this.namespace = namespace;
    this.selector = selector;
    this.attributes = content[0]?.constructor === Object ? content.shift() : {};
    this.children = content;
  }
}

/** `h("button.primary", { onclick }, "Play")`. A `key` attribute tells siblings apart. */
export const h = (selector, ...content) => new Description(HTML, selector, content);

/** Like `h`, for SVG. */
export const svg = (selector, ...content) => new Description(SVG, selector, content);

const descriptions = new WeakMap();

/** Content is descriptions, text, real nodes and lists of them. Null and booleans are left out. */
export function render(parent, ...content) {
  const wanted = content.flat(Infinity).filter(isShown);
  const spare = Map.groupBy(parent.childNodes, (node) => identity(descriptions.get(node)));
  const nodes = wanted.map((item) =>
    item instanceof Node ? item : (spare.get(identity(item))?.shift() ?? create(item)),
  );
  const kept = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    if (node !== wanted[index]) update(node, wanted[index]);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  });
}

/** A real element, for a part that keeps hold of it. */
export function build(description) {
  const element = create(description);
  update(element, description);
  descriptions.delete(element);
  return element;
}

/** The service's SVG as an element. */
export function parseSvg(text) {
  return new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
}

const isShown = (item) => ![null, undefined, true, false, ""].includes(item);

function identity(item) {
  if (item instanceof Description) return `${item.selector} ${item.attributes.key}`;
  return item === undefined ? "foreign" : "text";
}

function create(item) {
  if (!(item instanceof Description)) return document.createTextNode("");
  const [tag, ...classes] = item.selector.split(".");
  const element = document.createElementNS(item.namespace, tag);
  if (classes.length) element.classList.add(...classes);
  return element;
}

function update(node, item) {
  const before = descriptions.get(node);
  if (item === before) return;
  descriptions.set(node, item);
  if (!(item instanceof Description)) {
    node.data = item;
    return;
  }
  const [old, now] = [before?.attributes ?? {}, item.attributes];
  for (const name of Object.keys({ ...old, ...now })) {
    if (old[name] !== now[name]) setAttribute(node, name, now[name]);
  }
  render(node, item.children);
  for (const name of LIVE_PROPERTIES) {
    if (name in now && String(node[name]) !== String(now[name])) node[name] = now[name];
  }
}

function setAttribute(element, name, value) {
  if (name === "key" || LIVE_PROPERTIES.includes(name)) return;
  if (name.startsWith("on")) element[name] = value ? (event) => void value(event) : null;
  else if (name.startsWith("--")) element.style.setProperty(name, value);
  else if (value === null || value === undefined) element.removeAttribute(name);
  else if (typeof value === "boolean" && !name.startsWith("aria-"))
    element.toggleAttribute(name, value);
  else element.setAttribute(name, value);
}
