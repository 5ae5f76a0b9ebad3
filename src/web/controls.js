// The small things that panels and cards are made of.
import { fieldOf, make, shape } from "./dom.js";

/** @import {Child, Tree} from "./dom.js" */

/** @type {(name: string) => Tree} */
export const icon = (name) =>
  shape("svg", { class: "icon", "aria-hidden": "true" }, shape("use", { href: `#icon-${name}` }));

/** @type {(name: string, label: string, onclick: () => void, disabled?: boolean) => Tree} */
export const iconButton = (name, label, onclick, disabled = false) =>
  make("button", { className: "plain", title: label, ariaLabel: label, onclick, disabled }, icon(name));

/** @type {(text: string, onclick: () => void, title?: string) => Tree} */
export const link = (text, onclick, title = "") => make("button", { className: "link", title, onclick }, text);

/** @type {(colour: string, style?: string) => Tree} */
export const swatch = (colour, style = "") =>
  make("i", { className: "swatch", style: `background: ${colour}; ${style}` });

/** @type {(...children: Child[]) => Tree} */
export const hint = (...children) => make("p", { className: "hint" }, ...children);

/** @type {(label: string, control: Tree) => Tree} */
export const labelled = (label, control) => make("label", { className: "field" }, make("span", {}, label), control);

/** @type {(label: string, checked: boolean, set: (checked: boolean) => void) => Tree} */
export function checkbox(label, checked, set) {
  const box = make("input", { type: "checkbox", checked, onchange: (event) => set(fieldOf(event).checked) });
  return make("label", { className: "check" }, box, label);
}

/** @type {(label: string, choices: string[][], value: string, choose: (value: string) => void) => Tree} Each choice is a value and its text. */
export function choice(label, choices, value, choose) {
  const options = choices.map(([each, text]) => make("option", { value: each }, text));
  const onchange = (/** @type {Event} */ event) => choose(fieldOf(event).value);
  return labelled(label, make("select", { ariaLabel: label, value, onchange }, ...options));
}

/** @type {(title: string, ...children: Child[]) => Tree} */
export const section = (title, ...children) => make("section", {}, make("h3", {}, title), ...children);

/**
 * Copies a field's text, and says how that went.
 * @type {(field: HTMLInputElement | HTMLTextAreaElement) => Promise<string>}
 */
export async function copyText(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return "Copied";
  } catch {
    field.select();
    return "Selected: copy it with the keyboard";
  }
}
