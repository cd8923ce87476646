// The server: its guards, its limits, and many clients at once.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { after, before, test } from "node:test";

import { startServer, until } from "./support.js";

let server;
before(async () => (server = await startServer("--timeout", "3s", "--memory", "100M", "--threads", "1")));
after(() => server.stop());

function send(path, { body, ...options } = {}) {
  return new Promise((done, fail) => {
    const sent = request(server.url + path, { method: body ? "POST" : "GET", ...options }, async (response) => {
      done({ status: response.statusCode, headers: response.headers, body: await text(response).catch(String) });
    });
    sent.on("error", fail).end(body);
  });
}

const ask = async (question) =>
  JSON.parse((await send("engine", { body: JSON.stringify(question) })).body.trim().split("\n").at(-1));

const onLinux = { skip: process.platform !== "linux" };
const megabytes = () => Number(readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]) / 1024;
const workers = () =>
  readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, "utf8").split(" ").filter(Boolean).length;

test("it listens on loopback, and serves every file of the page and no other", async () => {
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const name of readdirSync("crates/hollyhock-web/page")) {
    const { status, headers } = await send(name.replace("index.html", ""));
    assert.equal(status, 200, name);
    assert.match(headers["content-security-policy"], /^default-src 'none'; script-src 'self'; style-src 'self';/);
  }
  assert.equal((await send("Cargo.toml")).status, 404);
  assert.equal((await send("missing.js")).status, 404);
});

test("each route takes only its own methods", async () => {
  assert.equal((await send("engine")).status, 405);
  assert.equal((await send("main.js", { body: "{}" })).status, 405);
  const { status, body, headers } = await send("main.js?fresh", { method: "HEAD" });
  assert.deepEqual([status, body, headers["content-type"]], [200, "", "text/javascript; charset=utf-8"]);
});

test("a foreign Host or Origin is refused", async () => {
  const { host, port } = new URL(server.url);
  const status = async (headers) => (await send("engine", { body: "{}", headers })).status;
  for (const foreign of ["example.org", `localhost.example.org:${port}`, `example.org@${host}`])
    assert.equal(await status({ host: foreign }), 403);
  for (const origin of ["http://example.org", "null", "http://127.0.0.1:1"])
    assert.equal(await status({ origin }), 403);
  assert.equal(await status({ host: `localhost:${port}`, origin: `http://localhost:${port}` }), 200);
});

test("each limit, and each bad request, has a clear message", async () => {
  assert.match((await ask({ ask: "solve", text: "1".repeat(1 << 20) })).error.message, /1 MiB/);
  assert.match(
    (await ask({ ask: "evaluate", text: "[1..3000000, 1..3000000]" })).error.message,
    /memory limit of 100 MiB/,
  );
  assert.match((await ask({ ask: "heaps", text: "nim", to: 1e9 })).error.message, /up to 2,000/);
  assert.match((await ask({ ask: "open", text: "/etc/passwd" })).error.message, /no request 'open'/);
  assert.match((await send("engine", { body: "{" })).body, /not JSON/);
});

test("30 clients at once get their answers, the impossible one its limit, and memory comes back", onLinux, async () => {
  const before = megabytes();
  const texts = Array.from({ length: 29 }, (_, index) => `domineering(4,5) + ${index}`);
  const [impossible, ...replies] = await Promise.all(
    ["domineering(12,12)", ...texts].map((text) => ask({ ask: "solve", text })),
  );
  assert.ok(impossible.error.limit && /time limit of 3s/.test(impossible.error.message));
  replies.forEach((reply, index) => assert.equal(reply.answer.value, String(index + 1)));
  await until(() => workers() === 0);
  assert.ok(megabytes() < before + 10);
});

test("at most four requests are worked on, and a client that leaves ends its work", onLinux, async () => {
  const [leaving, body] = [new AbortController(), JSON.stringify({ ask: "solve", text: "domineering(12,12)" })];
  const clients = Array.from({ length: 8 }, () => send("engine", { body, signal: leaving.signal }).catch(String));
  await until(() => workers() >= 4);
  assert.equal(workers(), 4);
  leaving.abort();
  await Promise.all(clients);
  await until(() => workers() === 0);
  assert.equal((await ask({ ask: "solve", text: "{0|1}" })).answer.value, "1/2");
});
