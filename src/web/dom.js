// A part of the page is described as a tree, and patch() changes the page to match it. Elements that can stay do stay,
// so the focus, a click under way and an open picker all survive. Text always goes in as text.

/**
 * @typedef {{tag: string, properties: Record<string, unknown>, children: Child[], isShape: boolean}} Tree
 * @typedef {Tree | string | false | null | undefined} Child What is false or missing shows nothing.
 */

/** @type {WeakMap<Node, Tree>} */
const trees = new WeakMap();
/** @type {EventTarget | null} The field whose value the user is changing, which is then left alone. */
let inUse = null;
addEventListener("input", (event) => (inUse = event.target), true);
for (const type of ["change", "focusout", "popstate"]) addEventListener(type, () => (inUse = null), true);

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * An element with another `key` than the one in its place is made anew.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "style">> & {key?: string, style?: string}} properties
 * @param {Child[]} children
 * @returns {Tree}
 */
export const make = (tag, properties = {}, ...children) => ({ tag, properties, children, isShape: false });

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: Child[]) => Tree} In an SVG. */
export const shape = (tag, attributes, ...children) => ({ tag, properties: attributes, children, isShape: true });

/** @type {(field: HTMLInputElement, value: string) => void} */
export function showValue(field, value) {
  if (field !== inUse && field.value !== value) field.value = value;
}

/** @type {(node: HTMLElement, text: string) => void} */
export function showText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(old: Tree | undefined, tree: Tree) => boolean} */
const fits = (old, { tag, properties }) =>
  old?.tag === tag &&
  old.properties.key === properties.key &&
  String(Object.keys(old.properties)) === String(Object.keys(properties));

/** @type {(node: Element, tree: Tree) => void} */
function update(node, tree) {
  const before = trees.get(node)?.properties ?? {};
  trees.set(node, tree);
  patch(node, ...tree.children); // first, because a list's value must be among its options
  for (const [name, value] of Object.entries(tree.properties)) {
    // The user may have changed these two.
    if (name === "value") showValue(/** @type {HTMLInputElement} */ (node), String(value));
    else if (name === "key" || (name !== "checked" && value === before[name])) continue;
    else if (tree.isShape) node.setAttribute(name, String(value));
    else Reflect.set(node, name, value);
  }
}

/** @type {(parent: Element, ...children: Child[]) => void} */
export function patch(parent, ...children) {
  let old = parent.firstChild;
  for (const child of children) {
    let node = old;
    if (!child || typeof child === "string") {
      if (!(node instanceof Text)) node = new Text();
      if (node.textContent !== (child || "")) node.textContent = child || "";
    } else {
      if (!node || !fits(trees.get(node), child)) {
        node = document.createElementNS(`http://www.w3.org/${child.isShape ? "2000/svg" : "1999/xhtml"}`, child.tag);
      }
      if (trees.get(node) !== child) update(/** @type {Element} */ (node), child);
    }
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    old = node.nextSibling;
  }
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** @type {(event: Event) => HTMLInputElement} */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);
