// The page as a whole: the expression box, the modes, and what follows each change.

import { clearAnswers, showAnswers, showNoAnswer } from "./answers.js";
import { setParts, showBoards } from "./boards.js";
import { button, byId, html, save, segments, sentence, show } from "./dom.js";
import { canUndoEdit, noteEdit, undoEdit } from "./edits.js";
import { ask } from "./engine.js";
import { FIRST, gallery } from "./gallery.js";
import * as link from "./link.js";
import { forgetTaps, showMoves } from "./moves.js";
import { answer, begin, isPersonsTurn, make, mover, playControls, statusOfPlay } from "./play.js";
import { position, request, setText, state, stopWork, wasStopped } from "./state.js";

const HELP = {
  look: "Point at a move to see what it leaves, or choose it to play.",
  edit: "The expression follows your drawing.",
};
/** The gallery's sentence on the position that it has just opened. */
let notice = "";
/** The sentence on the position that it is about to open. */
let nextNotice = "";
/** @type {import("../api.js").Answers["catalogue"]} */
let catalogue = [];

/** @param {unknown} [error] */
function showError(error) {
  byId("error").hidden = !error;
  byId("error").textContent = error ? sentence(error) : "";
  byId("text").setAttribute("aria-invalid", String(!!error));
}

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  try {
    await work();
  } catch (error) {
    byId("status").textContent = wasStopped(error) ? byId("status").textContent : `${sentence(error)}.`;
  }
}

function adder() {
  const options = catalogue.map(({ name, about, text }) =>
    html("option", { value: text, title: about }, name.replaceAll("_", " ")),
  );
  const select = html(
    "select",
    { "aria-label": "Add a board", "data-key": "add" },
    html("option", { value: "" }, "Add a board…"),
    ...options,
  );
  const others = (position()?.parts ?? []).filter(({ text }) => text !== "0");
  select.addEventListener(
    "change",
    () => select.value && setParts([...others, { text: select.value, negated: false }]),
  );
  return select;
}

function editControls() {
  return [adder(), button("Undo", undoEdit, { disabled: !canUndoEdit() })];
}

function markMoves() {
  const view = position();
  const players =
    state.mode === "look"
      ? /** @type {const} */ (["left", "right"])
      : view && state.mode === "play" && isPersonsTurn() && !view.ending
        ? [view.mover]
        : [];
  showMoves(
    [...players].filter((side) => view?.has_values || side === view?.mover),
    make,
  );
}

/** @param {(typeof state)["mode"]} mode */
function setMode(mode) {
  // Leaving a game goes back to the position that it started from.
  const text = state.turns[0]?.text ?? state.text;
  [state.mode, state.turns, notice] = [mode, [], ""];
  if (mode === "play") begin(text);
  setText(text);
}

function showTable() {
  byId("table").hidden = !position();
  show(byId("modes"), ...segments({ look: "Look", edit: "Edit", play: "Play" }, state.mode, setMode));
  show(
    byId("controls"),
    ...(state.mode === "play" ? playControls(attempt) : state.mode === "edit" ? editControls() : []),
  );
  byId("status").textContent =
    state.mode === "play"
      ? statusOfPlay()
      : (!state.hidden && notice) ||
        HELP[state.mode] + (state.mode === "look" && !state.hidden ? " A letter marks where that player can win." : "");
  byId("status").classList.toggle("quiet", state.mode !== "play" && !notice);
  byId("preview").hidden = state.mode === "edit";
  forgetTaps();
  showBoards();
  markMoves();
}

/** A picture that is out of date stays in sight. Only a failed edit may be made again on it. @param {boolean} isStale @param {boolean} [isUsable] */
function setStale(isStale, isUsable = !isStale) {
  byId("table").setAttribute("aria-busy", String(!isUsable));
  ["boards", "moves"].forEach((id) => byId(id).classList.toggle("stale", isStale && !byId("error").hidden));
}

state.refresh = async () => {
  stopWork();
  clearAnswers();
  setStale(true);
  state.solution = null;
  show(byId("warnings"));
  noteEdit();
  history.replaceState({ hidden: state.hidden }, "", link.write(state));
  try {
    state.view = await request("view", { mover: mover() });
    show(byId("warnings"), ...state.view.warnings.map((words) => html("p", {}, `Warning: ${words}.`)));
  } catch (error) {
    if (wasStopped(error)) return;
    showError(error);
    setStale(true, state.mode === "edit");
    if (state.mode === "edit") show(byId("controls"), ...editControls());
    return;
  }
  showError();
  setStale(false);
  showTable();
  await attempt(async () => (await answer()) || showAnswers(markMoves));
};

/** @param {boolean} isOpen */
function setGallery(isOpen) {
  byId("gallery").hidden = !isOpen;
  byId("open-gallery").setAttribute("aria-expanded", String(isOpen));
}

function openLink() {
  [notice, nextNotice] = [nextNotice, ""];
  try {
    const linked = link.read(location.hash);
    setGallery(!linked);
    const { text, misere, layouts } = linked ?? { text: FIRST, misere: false, layouts: [] };
    Object.assign(state, { misere, layouts, mode: "look", turns: [] });
    byId("misere").checked = misere;
    setText(text);
  } catch (error) {
    setGallery(true);
    showError(error);
  }
}

let typing = 0;
byId("text").addEventListener("input", () => {
  stopWork();
  clearAnswers();
  setStale(true);
  [state.text, state.layouts, state.turns, notice] = [byId("text").value, [], [], ""];
  if (state.mode === "play") state.mode = "look";
  clearTimeout(typing);
  typing = setTimeout(state.refresh, 200);
});
// While the picture is out of date, a tap or a key on it would act on the wrong position.
for (const kind of ["pointerdown", "click", "keydown"]) {
  for (const id of ["boards", "moves"]) {
    byId(id).addEventListener(
      kind,
      (event) => byId("table").getAttribute("aria-busy") === "true" && event.stopPropagation(),
      { capture: true },
    );
  }
}
byId("hide").addEventListener("change", () => {
  state.hidden = byId("hide").checked;
  history.replaceState({ hidden: state.hidden }, "");
  state.refresh();
});
byId("misere").addEventListener("change", () => ((state.misere = byId("misere").checked), state.refresh()));
byId("stop").addEventListener("click", () => {
  stopWork();
  showNoAnswer("Stopped.");
  if (state.mode === "play" && !isPersonsTurn())
    byId("status").textContent = "The computer has stopped. Try again, or undo.";
});
byId("open-gallery").addEventListener("click", () => setGallery(!!byId("gallery").hidden));
byId("copy-link").addEventListener("click", async () => {
  const copied = await navigator.clipboard?.writeText(location.href).then(
    () => true,
    () => false,
  );
  byId("status").textContent = copied ? "The link is copied." : "The link is in the address bar.";
});
byId("save-svg").addEventListener("click", () =>
  attempt(async () => save("position.svg", (await request("draw")).svg)),
);
byId("save-latex").addEventListener("click", () =>
  attempt(async () =>
    save("position.tex", (await request("draw")).tikz + (state.hidden ? "" : `\n${(await request("latex")).latex}\n`)),
  ),
);
addEventListener("hashchange", openLink);
show(byId("gallery"), ...gallery((words) => ((notice = nextNotice = words), setGallery(false))));
// A reload must not give the answers away.
state.hidden = byId("hide").checked = history.state?.hidden === true;
openLink();
attempt(async () => (catalogue = await ask("catalogue", {})));
