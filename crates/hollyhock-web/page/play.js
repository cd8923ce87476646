// A game on the picture, against the computer or a friend.

import { button, byId, html } from "./dom.js";
import { preview } from "./moves.js";
import { position, request, setText, state } from "./state.js";

/** @import { Side } from "../api.js" */

/** @type {{ you: Side | "both", first: Side }} */
const settings = { you: "left", first: "left" };

const other = (/** @type {Side} */ side) => (side === "left" ? "right" : "left");

export const mover = () => state.turns.at(-1)?.mover ?? settings.first;

export const isPersonsTurn = () => settings.you === "both" || settings.you === position()?.mover;

/** Starts a game from a text. @param {string} text */
export function begin(text) {
  state.turns = [{ text, mover: settings.first, said: "" }];
}

/** @type {(side: Side, move: { move: string, position: string }) => Promise<void>} */
export function make(side, move) {
  const view = position();
  const text = (view?.definitions ?? "") + move.position;
  // A move chosen while looking starts a game in which its player is first.
  if (state.mode !== "play") [state.mode, settings.you, settings.first] = ["play", side, side];
  if (state.turns.length === 0) begin(state.text);
  state.turns[state.turns.length - 1].mover = side;
  state.turns.push({ text, mover: other(side), said: `${view?.players[side].name} plays: ${move.move}.` });
  return setText(text);
}

/** Has the computer move, if it is its turn. It says whether that was so. */
export async function answer() {
  const view = position();
  if (state.mode !== "play" || !view || view.ending || isPersonsTurn()) return false;
  const [best] = await Promise.all([
    request("best", { mover: view.mover }),
    new Promise((done) => setTimeout(done, 350)),
  ]);
  if (position() === view && state.mode === "play" && !isPersonsTurn()) make(view.mover, best);
  return true;
}

export function statusOfPlay() {
  const view = position();
  if (!view) return "";
  const name = view.players[view.mover].name;
  const now = view.ending ?? (isPersonsTurn() ? `${name} to move.` : `${name} is thinking.`);
  return `${state.turns.at(-1)?.said ?? ""} ${now}`.trim();
}

/** @param {(work: () => Promise<void>) => void} attempt Reports a failure of the work. */
export function playControls(attempt) {
  const view = position();
  if (!view) return [];
  /** @param {number} index */
  const goBackTo = (index) => {
    state.turns.length = index + 1;
    setText(state.turns[index].text);
  };
  const restart = () => {
    begin(state.turns[0].text);
    goBackTo(0);
  };
  /** @type {<Key extends keyof typeof settings>(key: Key, label: string, choices: Partial<Record<(typeof settings)[Key], string>>) => Element} */
  const choice = (key, label, choices) => {
    const options = Object.entries(choices).map(([value, words]) =>
      html("option", { value, selected: value === settings[key] }, String(words)),
    );
    const select = html("select", { "aria-label": label, "data-key": key }, ...options);
    select.addEventListener("change", () => (Object.assign(settings, { [key]: select.value }), restart()));
    return select;
  };
  const { left, right } = view.players;
  const own = state.turns.findLastIndex(
    (turn, index) => index < state.turns.length - 1 && (settings.you === "both" || turn.mover === settings.you),
  );
  const hint = async () => {
    const best = await request("best", { mover: view.mover });
    byId("status").textContent = `${best.standing}: ${best.move}.`;
    preview(
      view.mover,
      view.players[view.mover].moves.find(({ move }) => move === best.move),
    );
  };
  return [
    choice("you", "Who you are", {
      left: `You are ${left.name}`,
      right: `You are ${right.name}`,
      both: "With a friend",
    }),
    view.has_values && choice("first", "Who starts", { left: `${left.name} starts`, right: `${right.name} starts` }),
    button("Hint", () => attempt(hint), { disabled: !!view.ending || !isPersonsTurn() }),
    button("Undo", () => goBackTo(own), { disabled: own < 0 }),
    button("Restart", restart, { disabled: state.turns.length < 2 }),
  ];
}
