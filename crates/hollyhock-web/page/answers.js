// The card of answers: the value, who wins, and one of the panels.

import { button, byId, html, segments, sentence, show } from "./dom.js";
import { heapsControl, heapsPanel } from "./heaps.js";
import { drawing, explanation } from "./panels.js";
import { position, request, state, wasStopped } from "./state.js";

/** @type {"why" | "tree" | "thermograph"} */
let tab = "why";
/** The depth that was asked for, and of which text. @type {{ text: string, depth?: number }} */
let asked = { text: "" };

/** @param {string | null} printed */
function showValue(printed) {
  return printed !== null && html("p", { id: "value", class: printed.length > 40 && "long" }, printed);
}

export function clearAnswers() {
  ["verdict", "panel"].forEach((id) => byId(id).classList.add("stale"));
}

/** @type {(id: string, ...children: import("./dom.js").Child[]) => void} */
function showFresh(id, ...children) {
  byId(id).classList.remove("stale");
  show(byId(id), ...children);
}

/** Says why there is no answer, in place of what is out of date. @param {string} words */
export function showNoAnswer(words) {
  const [first, ...others] = ["verdict", "panel"].filter((id) => byId(id).classList.contains("stale"));
  if (first) showFresh(first, html("p", { class: "fault" }, words), html("p", {}, button("Try again", state.refresh)));
  others.forEach((id) => showFresh(id));
}

async function showPanel() {
  const view = position();
  if (asked.text !== state.text) asked = { text: state.text };
  /** @type {Partial<Record<typeof tab, string>>} */
  const tabs = {
    why: "Explanation",
    ...(view && !state.misere && { tree: "Game tree" }),
    ...(view?.has_values && !state.misere && { thermograph: "Thermograph" }),
  };
  const shown = tab in tabs ? tab : "why";
  show(byId("tabs"), ...segments(tabs, shown, (name) => ((tab = name), state.refresh())));
  const deepen = () => ((asked.depth = (asked.depth ?? 0) + 1), state.refresh());
  showFresh("panel", ...(await (shown === "why" ? explanation(asked.depth, deepen) : drawing(shown))));
  const scroll = byId("panel").querySelector(".scroll");
  if (shown === "tree" && scroll) scroll.scrollLeft = (scroll.scrollWidth - scroll.clientWidth) / 2;
}

/** @param {() => void} onSolved */
export async function showAnswers(onSolved) {
  try {
    if (state.hidden) {
      showFresh("verdict", html("p", { class: "quiet" }, "The answers are hidden. Who do you think wins?"));
      ["tabs", "panel"].forEach((id) => showFresh(id));
    } else if (state.view?.kind === "rule") {
      showFresh("verdict", heapsControl());
      show(byId("tabs"));
      showFresh("panel", ...(await heapsPanel(Math.max(300, byId("panel").clientWidth))));
    } else if (state.view?.kind === "expression") {
      showFresh("verdict", html("h2", {}, "Answer"), showValue((await request("evaluate")).printed));
      await showPanel();
    } else {
      const { printed, sentence, outcome } = (state.solution = await request("solve"));
      showFresh(
        "verdict",
        html("h2", {}, printed === null ? "Outcome" : "Value"),
        showValue(printed),
        html("p", { id: "winner" }, `${sentence} (${outcome}).`),
      );
      onSolved();
      await showPanel();
    }
  } catch (error) {
    if (!wasStopped(error)) showNoAnswer(`${sentence(error)}.`);
  }
}
