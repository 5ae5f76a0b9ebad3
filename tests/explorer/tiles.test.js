// The page of `whorl render --tiles`, opened from disk.
import assert from "node:assert/strict";
import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { folder, launch, outputOf, settled, whorl } from "./harness.js";

const [width, height] = [1200, 800];
const browser = await launch();
const context = await browser.newContext({ viewport: { width, height }, offline: true });
await context.grantPermissions(["clipboard-read", "clipboard-write"]);
const page = await context.newPage();
const faults = [];
page.on("pageerror", (error) => faults.push(error));
afterEach(() => assert.deepEqual(faults.splice(0), []));
after(() => browser.close());

async function open(name, hash = "") {
  await page.goto("about:blank");
  await page.goto(pathToFileURL(join(folder, `${name}.html`)) + hash);
  await settled(page);
}

async function readout(x, y) {
  await page.mouse.move(x, y);
  await page.waitForFunction(() => !/\u2026$|^Point/.test(document.getElementById("cell").textContent));
  return page.textContent("#cell");
}

/** A page on disk may not read its own canvas once that shows an image. */
const shown = async () => PNG.sync.read(await page.screenshot({ style: "header, footer { display: none }" }));
const colourAt = (png, x, y) => png.data.readUInt32BE(4 * (Math.floor(y) * png.width + Math.floor(x)));
const render = (words) => whorl("render", "--force", ...words.split(" "));
const pictureIn = (name) => PNG.sync.read(readFileSync(join(folder, name)));

for (const [board, first] of Object.entries({ square: 1, quadrant: 0, antidiagonal: 0, hex: 1, hilbert: 0 })) {
  test(`on the ${board} board it names the cell, keeps its address and offers the window`, async () => {
    const game = ["--board", board, "--names", "A</script>,B", "--number-from", String(first)];
    whorl("render", ...game, "--cells", "2^20", "--tiles", "-o", `my #${board}.dzi`);
    const cell = JSON.parse(whorl("cell", "654321", ...game, "--json"));
    const address = `#x=${cell.x}&y=${cell.y}`;
    await open(`my #${board}`, `${address}&width=20`);
    const [place, ...facts] = (await readout(width / 2 + 20, height / 2 - 10)).split(" \u00b7 ");
    assert.ok(place.startsWith(`(${cell.x}, ${cell.y})`), place);
    assert.deepEqual(facts, [`shell ${cell.shell}`, "cell 654321", ["Empty", "A</script>", "B"][cell.owner]]);

    // The command is copied while the view is still zooming out.
    await page.evaluate(() => ["out", "copy"].forEach((id) => document.getElementById(id).click()));
    await settled(page, `${address}&width=40`);
    const command = await page.evaluate(() => navigator.clipboard.readText());
    const column = cell.x + (board === "hex" ? Math.floor(cell.y / 2) : 0);
    assert.ok(command.includes(`--window=${column - 20},`), command);
    assert.ok(PNG.sync.read(outputOf(command)).width > 900);
    assert.ok(await page.isHidden("#problem"));
  });
}

test("where four tiles meet, each pixel is that of the full picture", async () => {
  const game = "--pieces knight,zebra,antelope --shells 700";
  render(`${game} --tiles -o seams.dzi`);
  render(`${game} -o seams.png`);
  const full = pictureIn("seams.png");
  for (const scale of [1, 5, 200]) {
    await open("seams", `#x=-188.5&y=188.5&width=${width / scale}`);
    const screen = await shown();
    for (let y = 0; y < height; ++y) {
      for (let x = 100; x < width; ++x) {
        const expected = colourAt(full, 512 + (x - width / 2) / scale, 512 + (y - height / 2) / scale);
        if (colourAt(screen, x, y) !== expected) assert.fail(`pixel ${x}, ${y} is wrong at ${scale} pixels a cell`);
      }
    }
  }
});

test("it draws hexagons where they lie", async () => {
  render("--board hex --shells 30 --tiles -o hex.dzi");
  render("--board hex --window=-10,0,10,10 -o hex.png");
  await open("hex", "#x=-3&y=5&width=24");
  const [screen, full, scale] = [await shown(), pictureIn("hex.png"), width / 24];
  for (let y = -2; y <= 2; ++y) {
    for (let x = -4; x <= 4; ++x) {
      // Just inside the top corner of each hexagon, which a square would not reach.
      const seen = colourAt(screen, width / 2 + (x + y / 2) * scale, height / 2 - (y * Math.sqrt(0.75) + 0.51) * scale);
      assert.equal(seen, colourAt(full, 10 + x - 3 + Math.floor((y + 5) / 2), 5 - y));
    }
  }
});

test("it says so if its tiles are missing", async () => {
  render("--shells 30 --tiles -o lost.dzi");
  renameSync(join(folder, "lost_files"), join(folder, "elsewhere"));
  await open("lost");
  assert.match(await page.innerText("#top"), /Keep the folder lost_files beside this page/);
  assert.match(await readout(width / 2, height / 2), /its tile is missing/);
});

test("its command keeps the colours of mex values", async () => {
  render("--rule mex --pieces queen --shells 60 --tiles -o mex.dzi");
  render("--rule mex --pieces queen --shells 60 -o mex.png");
  await open("mex", "#x=0&y=0&width=8.5");
  const [view, full] = [PNG.sync.read(outputOf(await page.inputValue("#command"))), pictureIn("mex.png")];
  assert.equal(colourAt(view, view.width / 2 + view.width / 9, view.height / 2), colourAt(full, 61, 60));
  assert.notEqual(colourAt(full, 61, 60), colourAt(full, 60, 60));
});
