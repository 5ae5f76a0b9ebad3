// Small tools for building the page. Text always goes in as text.

/** @typedef {Node | string | false | null | undefined} Child What is false or missing is left out. */

/** @type {(children: Child[]) => (Node | string)[]} */
const present = (children) => children.flatMap((child) => (child ? [child] : []));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  made.append(...present(children));
  return Object.assign(made, properties);
}

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: Node[]) => SVGElement} */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {(name: string) => SVGElement} */
export const icon = (name) =>
  shape("svg", { class: "icon", "aria-hidden": "true" }, shape("use", { href: `#icon-${name}` }));

/** @type {(name: string, label: string, onclick: () => void, disabled?: boolean) => HTMLButtonElement} */
export const iconButton = (name, label, onclick, disabled = false) =>
  make("button", { className: "plain", title: label, ariaLabel: label, onclick, disabled }, icon(name));

/** @type {(colour: string) => HTMLElement} */
export function swatch(colour) {
  const made = make("i", { className: "swatch" });
  made.style.background = colour;
  return made;
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const labelled = (label, control) => make("label", { className: "field" }, make("span", {}, label), control);

/** @type {(label: string, choices: [value: string, text: string][], value: string, choose: (value: string) => void) => HTMLElement} */
export function choice(label, choices, value, choose) {
  const options = choices.map(([each, text]) => make("option", { value: each }, text));
  const select = make("select", { ariaLabel: label, value, onchange: () => choose(select.value) }, ...options);
  return labelled(label, select);
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const section = (title, ...children) => make("section", {}, make("h3", {}, title), ...children);

/**
 * Replaces what a container holds. The keyboard stays on the control of the same name, or else near its place.
 * @type {(container: HTMLElement, ...children: Child[]) => void}
 */
export function refill(container, ...children) {
  const controls = () => [
    ...container.querySelectorAll(":is(button, input, select, textarea, summary):not(:disabled)"),
  ];
  /** @type {(control: Element) => string | null} */
  const nameOf = (control) => control.ariaLabel ?? control.textContent;
  const focused = document.activeElement;
  const place = focused ? controls().indexOf(focused) : -1;
  const scroll = container.scrollTop;
  container.replaceChildren(...present(children));
  container.scrollTop = scroll;
  if (!focused || place < 0) return;
  const now = controls();
  const heir = now.find((control) => nameOf(control) === nameOf(focused)) ?? now[Math.min(place, now.length - 1)];
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @type {(count: number | bigint | string) => string} */
export const grouped = (count) => BigInt(count).toLocaleString("en").replace("-", "\u2212");

/**
 * A count to two figures, such as "3.2 × 10⁹".
 * @param {number} count
 */
export function roughly(count) {
  if (count < 1e6) return grouped(Math.round(Number(count.toPrecision(2))));
  const [figures, power] = count.toExponential(1).split("e+");
  const raised = [...power].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  return `${figures === "1.0" ? "" : `${figures} × `}10${raised}`;
}

/** @type {(point: Point) => string} */
export const pointText = ({ x, y }) => `(${x}, ${y})`.replaceAll("-", "\u2212");

/** @type {(words: string) => string} */
export const sentence = (words) =>
  (words.startsWith("whorl") ? words : words.charAt(0).toUpperCase() + words.slice(1)) +
  (/[.?]$/.test(words) ? "" : ".");

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
