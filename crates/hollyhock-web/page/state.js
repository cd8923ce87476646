// What the page knows, and the work that it has in hand.

import { byId } from "./dom.js";
import { ask } from "./engine.js";

/** @import { Answers, Side, Solution, View } from "../api.js" */
/** @import { Question } from "./engine.js" */
/** @typedef {{ text: string, mover: Side, said: string }} Turn */

export const state = {
  text: "",
  misere: false,
  hidden: false,
  /** @type {"look" | "edit" | "play"} */
  mode: "look",
  /** The last sound expression's view. @type {View | null} */
  view: null,
  /** @type {Solution | null} */
  solution: null,
  /** @type {import("./link.js").Layouts} */
  layouts: [],
  /** The positions of the game in play, each with the words of the move that led to it. @type {Turn[]} */
  turns: [],
  /** Shows the page anew after a change of the text or the settings. @type {() => Promise<void>} */
  refresh: async () => {},
};

export const position = () => (state.view?.kind === "position" ? state.view : null);

/** @param {string} text */
export function setText(text) {
  state.text = byId("text").value = text;
  return state.refresh();
}

let work = new AbortController();
let running = 0;

/** Stops all that the engine is doing for this page. */
export function stopWork() {
  work.abort();
  work = new AbortController();
}

/** @param {unknown} error */
export const wasStopped = (error) => error instanceof DOMException && error.name === "AbortError";

/**
 * Asks about the present text, with progress, until the answer comes or the work is stopped.
 * @template {keyof Answers} Kind
 * @param {Kind} kind
 * @param {Question<Kind>} [question]
 * @param {AbortSignal} [also] Another reason to stop.
 */
export async function request(kind, question = {}, also) {
  const signal = also ? AbortSignal.any([work.signal, also]) : work.signal;
  /** @param {string} words */
  const report = (words) => {
    byId("progress").hidden = false;
    byId("count").textContent = words;
  };
  const waiting = setTimeout(report, 1000, "Waiting for the engine");
  running += 1;
  try {
    return await ask(
      kind,
      { text: state.text, misere: state.misere, ...question },
      signal,
      ({ seconds, positions }) => {
        clearTimeout(waiting);
        report(`${seconds} s, ${positions.toLocaleString("en")} positions`);
      },
    );
  } finally {
    clearTimeout(waiting);
    running -= 1;
    if (running === 0) byId("progress").hidden = true;
  }
}
