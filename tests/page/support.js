// A server and a browser for the tests.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

export async function startServer(...options) {
  const program = process.env.HOLLYHOCK ?? "target/debug/hollyhock";
  const child = spawn(program, ["serve", "--port", "0", "--no-browser", ...options], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [url] = await once(createInterface(child.stdout), "line");
  return { url, pid: child.pid, stop: () => child.kill() };
}

export function startBrowser() {
  const folders = process.env.PATH.split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((it) => join(it, name)),
  );
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? paths.find(existsSync) });
}

export const linkTo = (text) => `#${new URLSearchParams({ v: 1, e: text })}`;

/** Waits until something holds, for at most 30 seconds. */
export async function until(holds) {
  for (let tries = 0; !(await holds()); tries++) {
    if (tries === 600) throw new Error(`never true: ${holds}`);
    await new Promise((done) => setTimeout(done, 50));
  }
}
