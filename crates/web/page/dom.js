// Building elements, and changing old ones to match. Text only ever becomes a text node.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @param {Element} element
 * @param {Attributes} attributes Those that are false, null or undefined are left out.
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) {
    if (child) element.append(child);
  }
  return element;
}

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => Element} */
export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Child[]) => Element} */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * The class names that apply.
 * @param {(string | false | null)[]} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * Makes `old` like `fresh`. Elements are kept where they can be, and with them the focus, a touch and what is typed.
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 * @returns {ChildNode} Whichever of the two is now in the page.
 */
export function morph(old, fresh) {
  if (old.nodeName !== fresh.nodeName) {
    old.replaceWith(fresh);
    return fresh;
  }
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const { name } of Array.from(old.attributes)) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of Array.from(fresh.attributes)) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const chosen = fresh instanceof HTMLSelectElement ? fresh.selectedIndex : -1;
  const [olds, freshes] = [Array.from(old.childNodes), Array.from(fresh.childNodes)];
  freshes.forEach((child, index) => (index < olds.length ? morph(olds[index], child) : old.append(child)));
  olds.slice(freshes.length).forEach((child) => child.remove());
  if (old instanceof HTMLSelectElement) old.selectedIndex = chosen;
  return old;
}

/**
 * Gives `parent` these children. Those that stay are not moved if it can be helped, as moving takes their focus.
 * @param {Element} parent
 * @param {ChildNode[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of Array.from(parent.childNodes)) {
    if (!wanted.has(child)) child.remove();
  }
  children.forEach((child, index) => {
    if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index] || null);
  });
}
