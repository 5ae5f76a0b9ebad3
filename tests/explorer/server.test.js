// What the server answers, and what it refuses.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { folder, processorTime, program, serve, whorl } from "./harness.js";

const server = await serve();
after(() => server.stop());
const own = { "Whorl-Page": "1" };

async function open(method, path, headers, body) {
  const [response] = await once(request(server.origin, { method, path, headers }).end(body), "response");
  return response;
}

async function send(...parts) {
  const response = await open(...parts);
  return { status: response.statusCode, headers: response.headers, body: Buffer.concat(await response.toArray()) };
}

/** The messages of an answer, without its progress. */
async function ask(topic, question) {
  const { body } = await send(
    "POST",
    `/ask/${topic}`,
    own,
    typeof question === "string" ? question : JSON.stringify(question),
  );
  const messages = [];
  for (let at = 0; at < body.length;) {
    const middle = at + 8 + body.readUInt32LE(at);
    const end = middle + body.readUInt32LE(at + 4);
    messages.push({ ...JSON.parse(body.subarray(at + 8, middle)), body: body.subarray(middle, end) });
    at = end;
  }
  return messages.filter(({ progress }) => !progress);
}

const resultOf = async (topic, question) => (await ask(topic, question)).at(-1).result;
const view = { options: [], left: -100, top: 100, cellsPerPixel: 2, width: 100, height: 100 };

test("the address holds the game, with a palette file spelt out, and Ctrl-C stops the server", async () => {
  writeFileSync(join(folder, "mine.hex"), "102030\nff0000\n00ff00\n0000ff\n");
  const other = await serve(["--preset", "three-knights", "--palette", "mine.hex", "--hole", "1,1"]);
  const fragment = "background=%23102030&colours=%23ff0000,%2300ff00,%230000ff&hole=1,1&pieces=knight,knight,knight";
  assert.equal(other.address, `http://127.0.0.1:${other.port}/#${fragment}`);
  assert.equal(await other.stop(), "SIGINT");
});

test("a taken port and a bad game are each one line", () => {
  const run = (...words) =>
    spawnSync(program, ["explore", "--no-open", ...words], { encoding: "utf8", timeout: 20_000 });
  const taken = run("--port", server.port);
  assert.deepEqual([taken.status, taken.stdout], [1, ""]);
  assert.match(taken.stderr, /^whorl: port \d+ is taken.*\n$/);
  const bad = run("--port", "0", "--pieces", "nite");
  assert.deepEqual([bad.status, bad.stdout], [2, ""]);
  assert.match(bad.stderr, /^whorl: .*unknown piece.*\n$/);
});

test("other hosts and other sites get nothing", async () => {
  const question = JSON.stringify({ options: [] });
  const statusOf = async (...parts) => (await send(...parts)).status;
  assert.equal(await statusOf("POST", "/ask/game", { ...own, Host: `localhost:${server.port}` }, question), 200);
  for (const headers of [
    {},
    { ...own, Host: "site.example" },
    { ...own, Host: "localhost.site.example" },
    { ...own, Origin: "http://site.example" },
    { ...own, Origin: "null" },
    { ...own, "Sec-Fetch-Site": "same-site" },
  ]) {
    assert.equal(await statusOf("POST", "/ask/game", headers, question), 403, JSON.stringify(headers));
  }
  assert.equal(await statusOf("OPTIONS", "/ask/game", { Origin: "http://site.example" }), 403);
  assert.equal(await statusOf("GET", "/", { Host: "site.example" }), 403);
  assert.equal(await statusOf("GET", "/", { "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe" }), 403);
  assert.equal(await statusOf("GET", "/main.js", { Range: "bytes=0-99999999" }), 403);
  for (const path of ["/../presets.toml", "/%2e%2e/gallery.html", "/ask/game", "/nothing"])
    assert.equal(await statusOf("GET", path, {}), 404);
});

test("a connection ends with its first request, so a refused body is never taken for a second", async () => {
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  const inner = "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n";
  socket.write(`POST /ask/game HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${inner.length}\r\n\r\n`);
  let heard = "";
  socket.on("data", (bytes) => (heard += bytes)).once("data", () => socket.write(inner));
  await new Promise((resume) => socket.on("close", resume));
  assert.deepEqual(heard.match(/^HTTP\/1.1 \d+/gm), ["HTTP/1.1 403"]);
});

test("a bad request gets words, touches no file, and the server lives on", async () => {
  writeFileSync(join(folder, "secret.hex"), "102030\nff0000\n00ff00\n");
  const files = readdirSync(folder);
  const picture = { command: "render", format: "png" };
  for (const [topic, question, words] of [
    ["nothing", {}, /no topic/],
    ["game", "{", /not valid/],
    ["game", "[".repeat(100_000), /not valid/],
    ["game", " ".repeat(300_000), /256 kB/],
    ["game", { options: [["pieces", 3]] }, /not valid/],
    ["cell", { options: [["pieces", "nite"]] }, /unknown piece/],
    ["game", { options: [["palette", "secret.hex"]] }, /palette file/],
    ["game", { options: [["palette", " ./secret.hex "]] }, /palette file/],
    ["cell", { options: [["keep", "made.whorl"]] }, /keep/],
    ["overview", { ...view, width: 8000, height: 8000 }, /10 million pixels/],
    ["overview", { ...view, cellsPerPixel: 0 }, /cellsPerPixel must be/],
    ["overview", { ...view, width: 1.5 }, /whole number/],
    ["cells", { options: [], marks: false, left: -1e9, right: 1e9, bottom: -1e9, top: 1e9 }, /at most/],
    ["cells", { options: [], marks: true, left: 5, right: 0, bottom: 5, top: 0 }, /wrong way round/],
    ["cell", { options: [["board", "quadrant"]], x: -1, y: 0 }, /off this board/],
    ["place", { options: [], place: "1,2,3" }, /neither a cell's number nor X,Y/],
    ["turn", { turn: "1,2" }, /1,2/],
    ["picture", { ...picture, options: [["tiles", "true"]] }, /needs a size/],
    [
      "picture",
      {
        ...picture,
        options: [
          ["fit", "9"],
          ["output", "made.png"],
        ],
      },
      /output/,
    ],
    ["picture", { command: "animate", format: "mp4", options: [] }, /format/],
    ["picture", { command: "plate", format: "png", options: [["panel", "palette=secret.hex"]] }, /command/],
    ["recipe", "whorl-recipe:1:render;palette=secret.hex!", /palette file/],
    ["recipe", "whorl-recipe:1:plies;ply=4!", /not a picture of one game/],
  ]) {
    assert.match((await ask(topic, question)).at(-1).error ?? "no error", words);
  }
  assert.deepEqual(readdirSync(folder), files);
  assert.deepEqual((await resultOf("game", { options: [] })).names, ["Black", "Red"]);
});

test("a view may lie anywhere, at any scale, on any board", async () => {
  for (const board of ["square", "hex", "quadrant", "antidiagonal", "hilbert"]) {
    for (const [corner, cellsPerPixel] of [
      [1e11, 0.125],
      [-1e11, 1],
      [-5e9, 1e8],
      [-1000, 1],
      [-6, 0.125],
    ]) {
      const options = [
        ["board", board],
        ["turns", "50"],
      ];
      const answer = (await ask("overview", { ...view, options, left: corner, top: -corner, cellsPerPixel })).at(-1);
      assert.deepEqual(answer.result, { indices: 3 }, `${board} ${corner}: ${answer.error}`);
    }
  }
});

test("places are read as people type them", async () => {
  for (const [place, plain] of [
    ["7", "7"],
    [" Cell 1,000 ", "1000"],
    ["1,000,000", "1000000"],
    ["(3, \u22124)", "3,-4"],
    ["3 -4", "3,-4"],
    ["SHELL 3", "25"],
    ["10^18", "1e18"],
  ]) {
    const { x, y } = JSON.parse(whorl("cell", plain, "--json"));
    assert.deepEqual(await resultOf("place", { options: [], place }), { point: { x, y }, beyond: false }, place);
  }
  assert.deepEqual((await resultOf("place", { options: [["number-from", "1"]], place: "1" })).point, { x: 0, y: 0 });
  for (const place of ["2e18", "1e30", "shell 1e12"]) {
    assert.deepEqual(await resultOf("place", { options: [], place }), {
      point: { x: 707106780, y: -707106780 },
      beyond: true,
    });
  }
  for (const turn of ["1e6", "1M", "10^6", " 1,000,000 "]) assert.equal(await resultOf("turn", { turn }), "1000000");
});

test("a game leaves out only the options that are not valid", async () => {
  for (const [given, leftOut] of [
    ["pices=zebra&board=hex", ["pices"]],
    ["pieces=king,king,king&attacks=01,10&hole=0", ["attacks"]],
    ["pieces=nite&board=hexx&palette=lagoon", ["pieces", "board"]],
    ["pieces=king,king,king&attacks=01,10&teams=1,2,1&palette=lagon", ["palette"]],
  ]) {
    const options = [...new URLSearchParams(given)];
    const game = await resultOf("game", { options });
    assert.deepEqual(game.leftOut, leftOut);
    assert.equal(game.options.length, options.length - leftOut.length);
    assert.notEqual(game.fault, "");
  }
});

test("a picture or a frame opens at its view", async () => {
  whorl("render", "--pieces=king", "--shells=1000", "--fit=200x100", "--zoom=10", "--turns=99", "-o", "zoomed.png");
  for (const [words, fragment] of [
    [["zoomed.png", "--palette=lagoon"], "palette=lagoon&pieces=king&turns=99&x=0&y=0&width=201&height=101"],
    [["zoomed.png", "--window=10,20,19,39"], "pieces=king&turns=99&x=14.5&y=29.5&width=10&height=20"],
  ]) {
    const other = await serve(words);
    await other.stop();
    assert.equal(new URL(other.address).hash, `#${fragment}`);
  }
});

test("the page's files come however many questions are being answered", async () => {
  const endless = JSON.stringify({ options: [["pieces", "knight,zebra"]], x: 5e6, y: 0 });
  const responses = await Promise.all(Array.from({ length: 80 }, () => open("POST", "/ask/cell", own, endless)));
  assert.deepEqual([...new Set(responses.map(({ statusCode }) => statusCode))].sort(), [200, 503]);
  assert.equal((await send("GET", "/", {})).status, 200);
  for (const response of responses) response.destroy();
  while ((await send("POST", "/ask/game", own, "{}")).status !== 200) await sleep(50);
});

test("a seed gives one army, and a mutation changes one thing", async () => {
  const options = [
    ["attacks", "011,001,100"],
    ["pieces", "knight,eland,wazir"],
  ];
  const armies = new Set();
  for (let seed = 0; seed < 4; ++seed) {
    const army = await resultOf("shuffle", { options, seed });
    armies.add(String(army));
    if (seed === 0) assert.deepEqual(await resultOf("shuffle", { options, seed }), army);
    whorl("stats", "--shells", "3", ...army.map(([name, value]) => `--${name}=${value}`));
    const entriesOf = ([[, attacks], [, pieces]]) => [...attacks, ...pieces.split(",")];
    const mutant = entriesOf(await resultOf("mutate", { options, seed }));
    assert.equal(entriesOf(options).filter((entry, i) => entry !== mutant[i]).length, 1);
  }
  assert.equal(armies.size, 4);
});

test("work stops when nobody waits for it", { skip: !existsSync("/proc/self/stat") }, async () => {
  const endless = { ...view, options: [["pieces", "knight,zebra"]], left: -5e6, top: 5e6, cellsPerPixel: 1e5 };
  const response = await open("POST", "/ask/overview", own, JSON.stringify(endless));
  await once(response, "data");
  response.destroy();
  for (let tries = 0, before = -1; processorTime(server.pid) !== before; ++tries) {
    assert.ok(tries < 40, "the server is still playing");
    before = processorTime(server.pid);
    await sleep(400);
  }
});
