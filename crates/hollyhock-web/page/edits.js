// The positions that editing has passed through, so that an edit can be undone.

import { setText, state } from "./state.js";

/** @type {Pick<typeof state, "text" | "layouts">[]} */
const past = [];

export function noteEdit() {
  if (state.mode !== "edit") past.length = 0;
  else if (past.at(-1)?.text !== state.text) past.push({ text: state.text, layouts: structuredClone(state.layouts) });
}

export const canUndoEdit = () => past.length > 1;

export function undoEdit() {
  if (!canUndoEdit()) return;
  const [{ text, layouts }] = past.splice(-2);
  state.layouts = layouts;
  setText(text);
}
