// Times the explorer at 1920 × 1080, from the user's act until the finished picture is drawn. This is not a test.
// It then shuffles and zooms for some minutes, and gives the peak memory.
//   MINUTES=1 tests/explorer/check speed.js build/whorl
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { openBare } from "./bare-browser.js";
import { processorTime, serve } from "./harness.js";

const server = await serve();
const page = await openBare(server.address, { width: 1920, height: 1080 });
await sleep(3000);

/** In milliseconds. */
function timeToShow(fragment) {
  const show = (hash) =>
    new Promise((resume) => {
      const board = document.getElementById("board");
      const began = performance.now();
      const watcher = new MutationObserver(
        () => board.ariaBusy === "false" && setTimeout(() => resume(performance.now() - began)),
      );
      watcher.observe(board, { attributeFilter: ["aria-busy"] });
      location.hash = hash;
    });
  return page.evaluate(show, fragment);
}

async function measure(what, fragments) {
  const times = [];
  let serverTime = 0;
  for (const fragment of fragments) {
    const before = processorTime(server.pid);
    times.push(Math.round(await timeToShow(fragment)));
    serverTime += 10 * (processorTime(server.pid) - before);
    await sleep(700);
  }
  console.log(`${what}: ${times.join(" ")} ms; the server worked ${Math.round(serverTime / times.length)} ms for each`);
}

const armies = [
  "knight,zebra",
  "camel,ferz",
  "knight,antelope",
  "knight,knight,knight",
  "wazir,ferz,wazir,ferz",
  "alfil,dromedary",
];
await measure(
  "A new army, 4 million cells",
  armies.map((pieces) => `pieces=${pieces}&x=0&y=0&width=2667`),
);
for (const game of ["knight,knight", "knight,ferz"]) {
  const widths = [2e9, 1e8, 1e6, 1e5, 4e4, 2e4, 1e4, 1e3, 100, 20];
  for (const x of [0, 4e8]) {
    await measure(
      `${game} about x = ${x}, widths ${widths.join(" ")}`,
      widths.map((width) => `pieces=${game}&x=${x}&y=0&width=${width}`),
    );
  }
}
const zebra = (x, y) => `pieces=knight,zebra&x=${x}&y=${y}&width=30`;
await measure("Reaching cell 10^10 of knight against zebra", [zebra(50_000, 0)]);
await measure(
  "Pans there",
  [1, 2, 3, 4, 5, 6].map((i) => zebra(50_000 - 100 * i, 100 * i)),
);

const minutes = Number(process.env.MINUTES ?? 1);
await timeToShow("x=0&y=0&width=2667");
const press = (key) => {
  document.getElementById("board").dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return new URLSearchParams(location.hash.slice(1)).get("pieces");
};
const megabytes = (pid, field) =>
  Math.round(readFileSync(`/proc/${pid}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1] / 1000);
const seen = new Set();
let tab = 0; // sampled, because Chromium resets its own peak
for (const end = Date.now() + 60_000 * minutes; Date.now() < end;) {
  for (const key of ["s", "-", "-", "-", "-", "ArrowLeft", "-", "Home", "+", "+", "+", "+", "+", "+", "Home"]) {
    seen.add(await page.evaluate(press, key));
    await sleep(350);
    for (const pid of await page.tabProcesses()) tab = Math.max(tab, megabytes(pid, "VmRSS"));
  }
}
const peak = megabytes(server.pid, "VmHWM");
console.log(`${minutes} min of zooming, with ${seen.size} armies: server ${peak} MB, tab ${tab} MB`);
await page.close();
await server.stop();
