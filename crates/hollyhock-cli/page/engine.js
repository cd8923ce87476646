// Every call to the engine goes through this module, so that another build can answer them in the browser.

/**
 * @typedef {"left" | "right"} Side
 * @typedef {Side | "either"} Owner
 * @typedef {[number, number]} Place
 * @typedef {{ name: string, place: Place, dye?: string }} Node
 * @typedef {{ ends: string[], owner: Owner, foot: number | null }} Edge
 * @typedef {{ kind: "bush", named: boolean, nodes: Node[], edges: Edge[] }} Bush
 * @typedef {{ kind: "graph", nodes: Node[], edges: number[][] }} Graph
 * @typedef {{ id: string, words: string, box: number[] }} Spot
 * @typedef {{ kind: "drawing", svg: string, spots: Spot[], rows: string[] | null, has_heaps: boolean }} Drawing
 * @typedef {{ letter: string, owner: Owner | null }} Letter
 * @typedef {{ text: string, negated: boolean, is_call: boolean, picture: Bush | Graph | Drawing | null, letters: Letter[] | null }} Part
 * @typedef {{ move: string, position: string, part: number, spots: string[] }} Move
 * @typedef {{ name: string, moves: Move[], more: boolean }} Player
 * @typedef {{ kind: "position", definitions: string, parts: Part[], players: Record<Side, Player>, mover: Side, ending: string | null, has_values: boolean }} Position
 * @typedef {Position | { kind: "rule" } | { kind: "expression" }} View
 * @typedef {{ value: string | null, sentence: string }} Judgement
 * @typedef {Judgement & { outcome: string, winning_moves: Record<Side, { move: string, position: string }[]> }} Solution
 * @typedef {{ text: string, table: string[][], steps: Step[] }} Step
 * @typedef {{ headings: string[], rows: string[][], values: (number | null)[], summary: string[] }} Heaps
 * @typedef {{ positions: number, seconds: number }} Progress
 */

/**
 * What each request gives.
 * @typedef {object} Answers
 * @property {{ name: string, about: string, text: string }[]} catalogue
 * @property {View} view
 * @property {{ value: string }} evaluate
 * @property {Solution} solve
 * @property {Judgement} judge
 * @property {{ steps: Step[] }} explain
 * @property {{ latex: string }} latex
 * @property {{ svg: string, tikz: string }} draw
 * @property {Heaps} heaps
 * @property {{ standing: string, move: string, position: string }} best
 */

/** @typedef {{ text?: string, misere?: boolean, mover?: Side, depth?: number, as?: string, to?: number }} Question */

/** The engine's refusal, for bad input or at a limit. */
export class Refusal extends Error {
  /** @param {{ message: string, line?: number | null, column?: number | null, excerpt?: string | null, limit?: boolean }} cause */
  constructor({ message, line, column, excerpt, limit }) {
    super(line && !limit ? `${message} (line ${line}, column ${column}${excerpt ? `: ${excerpt}` : ""})` : message);
  }
}

/**
 * Asks the engine. Aborting the signal stops its work.
 * @template {keyof Answers} Kind
 * @param {Kind} kind
 * @param {Question} question
 * @param {AbortSignal} [signal]
 * @param {(progress: Progress) => void} [onProgress]
 * @returns {Promise<Answers[Kind]>}
 */
export async function ask(kind, question, signal, onProgress) {
  try {
    const response = await fetch("engine", {
      method: "POST",
      body: JSON.stringify({ ask: kind, ...question }),
      signal,
    });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop() ?? "";
      for (const { progress, error, answer } of lines.map((line) => JSON.parse(line))) {
        signal?.throwIfAborted();
        if (error) throw new Refusal(error);
        if (!progress) return answer;
        onProgress?.(progress);
      }
    }
  } catch (error) {
    if (error instanceof Refusal || signal?.aborted) throw error;
  }
  throw new Refusal({ message: "the engine does not answer: is `hollyhock serve` still running?" });
}
