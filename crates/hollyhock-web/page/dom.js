// Building elements. Text only ever becomes text nodes, never markup.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes Those that are functions become listeners.
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Attributes, ...children: Child[]) => HTMLElementTagNameMap[Tag]} */
export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/** @type {<Tag extends keyof SVGElementTagNameMap>(tag: Tag, attributes?: Attributes, ...children: Child[]) => SVGElementTagNameMap[Tag]} */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Replaces an element's children. Focus goes to the new one with the same `data-key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function show(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  parent.replaceChildren();
  filled(parent, {}, children);
  if (key)
    /** @type {HTMLElement | null} */ (parent.querySelector(`[data-key="${CSS.escape(key)}"]`))?.focus({
      preventScroll: true,
    });
}

/** @type {(label: string, click: () => void, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, click, attributes = {}) =>
  html("button", { click, "data-key": label, ...attributes }, label);

/**
 * Buttons of which one is pressed.
 * @template {string} Name
 * @param {Partial<Record<Name, string>>} labels
 * @param {Name} chosen
 * @param {(name: Name) => void} choose
 * @param {string} [group] Tells these from like buttons elsewhere.
 */
export function segments(labels, chosen, choose, group = "") {
  const names = /** @type {Name[]} */ (Object.keys(labels));
  return names.map((name) =>
    button(labels[name] ?? name, () => choose(name), {
      "aria-pressed": String(name === chosen),
      "data-key": group + name,
      "data-name": name,
    }),
  );
}

/** One of the engine's pictures. @param {string} text */
export function picture(text) {
  const parsed = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  return /** @type {SVGSVGElement} */ (/** @type {Element} */ (document.importNode(parsed, true)));
}

/** @type {(text: string, most: number) => string} */
export const shortened = (text, most) => (text.length > most ? `${text.slice(0, most)}…` : text);

/** A message as a sentence. @param {unknown} error */
export function sentence(error) {
  const message = shortened(error instanceof Error ? error.message : String(error), 700);
  return /^[a-z]+ /.test(message) && !/^\S+ is /.test(message) ? message[0].toUpperCase() + message.slice(1) : message;
}

/** @type {(name: string, text: string) => void} */
export function save(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
