// A heap game's table of P- and N-positions, and the plot of its nim values.

import { html, svg } from "./dom.js";
import { request, state } from "./state.js";

let last = 100;

/** @param {number[]} values @param {number} width */
function plot(values, width) {
  const [top, height, margin] = [Math.max(1, ...values), 220, 38];
  const x = (/** @type {number} */ heap) => margin + (heap / Math.max(1, values.length - 1)) * (width - margin - 16);
  const y = (/** @type {number} */ value) => height - 40 - (value / top) * (height - 68);
  /** @type {(most: number, count: number) => number[]} */
  const ticks = (most, count) => {
    const step =
      [1, 2, 5]
        .flatMap((digit) => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((power) => digit * 10 ** power))
        .sort((a, b) => a - b)
        .find((step) => step * count >= most) ?? most;
    return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
  };
  const radius = Math.max(1.3, Math.min(3.5, width / values.length / 2));
  return svg(
    "svg",
    { class: "plot", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "The nim value of each heap" },
    ...ticks(top, 8).flatMap((value) => [
      svg("path", { class: "pen-faint", d: `M${margin},${y(value)}H${width - 16}` }),
      svg("text", { class: "fill-grey", x: margin - 8, y: y(value) + 4, "text-anchor": "end" }, String(value)),
    ]),
    ...ticks(values.length - 1, width / 70).map((heap) =>
      svg("text", { class: "fill-grey", x: x(heap), y: height - 22, "text-anchor": "middle" }, String(heap)),
    ),
    svg("text", { class: "fill-grey", x: 0, y: 12 }, "nim value (P-positions are squares)"),
    svg("text", { class: "fill-grey", x: width / 2, y: height - 4, "text-anchor": "middle" }, "heap"),
    ...values.map((value, heap) =>
      value === 0
        ? svg("rect", {
            class: "fill-green",
            x: x(heap) - radius - 1,
            y: y(0) - radius - 1,
            width: 2 * radius + 2,
            height: 2 * radius + 2,
          })
        : svg("circle", { class: "fill-blue", cx: x(heap), cy: y(value), r: radius }),
    ),
  );
}

/** The field for the last heap, which stays even if the table fails. */
export function heapsControl() {
  const input = html("input", { type: "number", min: 0, max: 2000, value: last, "data-key": "last" });
  input.addEventListener("change", () => {
    if (!input.reportValidity() || input.value === "") return;
    last = Number(input.value);
    state.refresh();
  });
  return html("label", { class: "bar" }, "Heaps up to", input);
}

/** @param {number} width */
export async function heapsPanel(width) {
  const { headings, rows, values, summary } = await request("heaps", { to: last });
  const known = values.filter((value) => value !== null);
  const head = html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", {}, heading))));
  const body = html(
    "tbody",
    {},
    ...rows.map((row) => html("tr", { class: row[1] === "P" && "lost" }, ...row.map((cell) => html("td", {}, cell)))),
  );
  return [
    ...summary.map((line) => html("p", {}, line)),
    known.length > 0 && plot(known, width),
    html("div", { class: "scroll", tabindex: 0 }, html("table", {}, head, body)),
  ];
}
