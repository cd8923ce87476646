// A position as the end of a link. Links of every version must go on opening.

const VERSION = 1;

/**
 * Where a person has put the nodes and the feet of each part's picture, by their names.
 * @typedef {Map<string, import("../api.js").Place>[]} Layouts
 * @typedef {{ text: string, misere: boolean, layouts: Layouts }} Linked
 */

/** @param {Linked} linked */
export function write({ text, misere, layouts }) {
  const fields = new URLSearchParams({ v: String(VERSION), e: text });
  if (misere) fields.set("misere", "1");
  if (layouts.some((layout) => layout.size))
    fields.set("at", JSON.stringify(Array.from(layouts, (layout) => [...(layout ?? [])])));
  return `#${fields}`;
}

/** A layout that is damaged is left out, since the engine can make one. @param {string | null} text @returns {Layouts} */
function readLayouts(text) {
  try {
    /** @type {[string, import("../api.js").Place][][]} */
    const parts = JSON.parse(text ?? "[]");
    return parts.map(
      (places) => new Map(places.filter(([, place]) => place.length === 2 && place.every(Number.isFinite))),
    );
  } catch {
    return [];
  }
}

/** @param {string} hash @returns {Linked | null} */
export function read(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  if (!hash.slice(1)) return null;
  const [version, text] = [Number(fields.get("v")), fields.get("e")];
  if (version > VERSION)
    throw new Error(`this link has version ${version}, and this Hollyhock opens links up to version ${VERSION}`);
  if (version !== VERSION || text === null) throw new Error("this link holds no position: it may have been cut short");
  return { text, misere: fields.get("misere") === "1", layouts: readLayouts(fields.get("at")) };
}
