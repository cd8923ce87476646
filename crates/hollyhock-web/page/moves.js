// The moves: listed, marked on the boards, previewed, and chosen.

import { reachable, targets } from "./boards.js";
import { byId, html, sentence, shortened, show, svg } from "./dom.js";
import { position, request, state, wasStopped } from "./state.js";

/** @import { Judgement, PlacedMove as Move, Side } from "../api.js" */

/** @type {Side[]} */
const SIDES = ["left", "right"];
/** The spots that have been tapped towards a move. @type {{ part: number, spots: string[] }} */
let partial = { part: 0, spots: [] };
let previewing = new AbortController();
/** @type {WeakMap<Move, Judgement>} */
const judged = new WeakMap();

/** @type {(side: Side, move: Move) => boolean} */
const wins = (side, move) =>
  !state.hidden && (state.solution?.winning_moves[side].some((winning) => winning.move === move.move) ?? false);

/** @type {(move: Move, part: number, spots: string[]) => boolean} */
const touches = (move, part, spots) => move.part === part && spots.every((spot) => move.spots.includes(spot));

/** Shows a move's spots, and what it leaves. @param {Side} side @param {Move} [move] */
export async function preview(side, move) {
  previewing.abort();
  previewing = new AbortController();
  targets.forEach((spots, part) =>
    spots.forEach(({ id, shape }) => shape.classList.toggle("shown", !!move && touches(move, part, [id]))),
  );
  const view = position();
  const lead = move && view ? `${view.players[side].name}: ${move.move}.` : "";
  byId("preview").textContent = lead;
  if (!move || state.hidden) return;
  try {
    const judgement =
      judged.get(move) ?? (await request("judge", { text: view?.definitions + move.position }, previewing.signal));
    judged.set(move, judgement);
    const { printed, sentence } = judgement;
    byId("preview").textContent =
      `${lead} ${printed === null ? "" : `That leaves ${shortened(printed, 120)}. `}${sentence}.`;
  } catch (error) {
    if (!wasStopped(error)) byId("preview").textContent = `${lead} ${sentence(error)}.`;
  }
}

export function forgetTaps() {
  partial = { part: 0, spots: [] };
  byId("preview").textContent = "";
}

/**
 * @param {Side[]} sides Whose moves can be chosen.
 * @param {(side: Side, move: Move) => void} choose
 */
export function showMoves(sides, choose) {
  const view = position();
  if (!view) return show(byId("moves"));
  const all = sides.flatMap((side) => {
    const { moves, more } = view.players[side];
    const winning = more && !state.hidden ? (state.solution?.winning_moves[side] ?? []) : [];
    const unlisted = winning.filter((it) => moves.every(({ move }) => move !== it.move));
    return [...unlisted.map((it) => ({ ...it, part: -1, spots: [] })), ...moves].map((/** @type {Move} */ move) => ({
      side,
      move,
    }));
  });
  const fitting = (/** @type {typeof partial} */ { part, spots }) =>
    all.filter(({ move }) => spots.length === 0 || touches(move, part, spots));
  const open = fitting(partial);

  const only = (/** @type {typeof all} */ found) =>
    found.every(({ side, move }) => side === found[0].side && move.position === found[0].move.position)
      ? found.at(0)
      : undefined;

  // A tap narrows the moves, or starts again if none is left. When only one result fits, it is played.
  // The order of taps tells apart moves with the same spots, and a second tap on a spot says that there are no more.
  const tap = (/** @type {number} */ part, /** @type {string} */ spot) => {
    const tapped = partial.spots;
    const isAgain = part === partial.part && partial.spots.includes(spot);
    const further = { part, spots: [...(part === partial.part ? partial.spots : []), spot] };
    partial = isAgain ? { part, spots: [] } : fitting(further).length ? further : { part, spots: [spot] };
    const left = isAgain ? open : fitting(partial);
    const made = isAgain
      ? only(left.filter(({ move }) => move.spots.length === tapped.length))
      : (only(left) ??
        (left.every(({ move }) => move.spots.length === partial.spots.length)
          ? only(left.filter(({ move }) => String(move.spots) === String(partial.spots)))
          : undefined));
    if (made) return choose(made.side, made.move);
    showMoves(sides, choose);
    if (!isAgain)
      byId("preview").textContent =
        "Several moves fit. Tap another spot, or a chosen one to finish, or choose from the list.";
  };
  byId("boards")
    .querySelectorAll(".badge")
    .forEach((badge) => badge.remove());
  targets.forEach((spots, part) =>
    spots.forEach((spot) => {
      const [here, { shape, id, corner }] = [all.filter(({ move }) => touches(move, part, [spot.id])), spot];
      const winners = SIDES.filter((side) => here.some((it) => it.side === side && wins(side, it.move)));
      const likeliest = [...open, ...here]
        .filter((it) => here.includes(it))
        .sort((a, b) => Number(wins(b.side, b.move)) - Number(wins(a.side, a.move)))[0];
      shape.classList.toggle("open", here.length > 0);
      shape.classList.toggle("winning", winners.length > 0);
      shape.classList.toggle("chosen", part === partial.part && partial.spots.includes(id));
      shape.onclick = here.length ? () => tap(part, id) : null;
      shape.onpointerenter = shape.onfocus = here.length ? () => preview(likeliest.side, likeliest.move) : null;
      shape.onpointerleave = shape.onblur = here.length ? () => preview(likeliest.side) : null;
      if (here.length) reachable(spot, part, () => tap(part, id));
      const letters = winners.map((side) =>
        svg("tspan", { class: side === "left" ? "fill-blue" : "fill-red" }, view.players[side].name[0]),
      );
      if (letters.length)
        shape.ownerSVGElement?.append(svg("text", { x: corner[0], y: corner[1] + 4, class: "badge" }, ...letters));
    }),
  );

  const list = (/** @type {Side} */ side) => {
    const { name, more } = view.players[side];
    const item = (/** @type {Move} */ move, /** @type {number} */ index) => {
      const [enter, leave] = [() => preview(side, move), () => preview(side)];
      const attributes = {
        "data-key": `${side} ${index}`,
        class: wins(side, move) && "winning",
        click: () => choose(side, move),
        pointerenter: enter,
        focus: enter,
        pointerleave: leave,
        blur: leave,
      };
      return html("li", {}, html("button", attributes, wins(side, move) && "★ ", shortened(move.move, 200)));
    };
    const items = open.filter((it) => it.side === side).map(({ move }, index) => item(move, index));
    const note = items.length === 0 ? "None." : more && "There are more than can be listed.";
    return html(
      "div",
      {},
      html("h2", {}, `${name}'s moves`),
      html("ul", {}, ...items),
      note && html("p", { class: "quiet" }, note),
    );
  };
  show(byId("moves"), ...sides.map(list));
}
