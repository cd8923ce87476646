// Every call to the engine goes through this module, so that another build can answer them in the browser.

/** @import { Answers, Progress, Questions, RefusalJson, Settings } from "../api.js" */

/**
 * The fields of a request of this kind, besides `ask`.
 * @template {keyof Questions} Kind
 * @typedef {Partial<{ text: string } & Settings> & Partial<Questions[Kind]>} Question
 */

/** The engine's refusal, for bad input or at a limit. */
export class Refusal extends Error {
  /** @param {Pick<RefusalJson, "message"> & Partial<RefusalJson>} cause */
  constructor({ message, line, column, excerpt, limit }) {
    super(line && !limit ? `${message} (line ${line}, column ${column}${excerpt ? `: ${excerpt}` : ""})` : message);
  }
}

/**
 * Asks the engine. Aborting the signal stops its work.
 * @template {keyof Answers} Kind
 * @param {Kind} kind
 * @param {Question<Kind>} question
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
