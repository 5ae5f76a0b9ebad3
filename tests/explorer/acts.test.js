// What single acts do, on a laptop's screen and on a phone's.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { folder, openExplorer, outputOf, settled, visit, whorl } from "./harness.js";

const [width, height] = [1280, 720];
const explorer = await openExplorer({ viewport: { width, height }, hasTouch: true });
const { context, page, press, addressed, edit, goTo, shown, download, drop } = explorer;
const card = () => page.textContent("#cell");
const command = () => page.getByLabel("The command", { exact: true }).inputValue();
const swatches = () => page.locator("#key .swatch").evaluateAll((all) => all.map(({ style }) => style.background));
const back = (words) => edit(page.goBack(), words);

test("the first screen tells the rule and plays the first moves, and the help can be found again", async () => {
  assert.match(await page.textContent("#panel"), /Black and Red take turns to put a knight .* Click or tap any cell/);
  assert.match(await page.textContent("#readout"), /about 4.0 × 10⁶ in view/);
  await press("Play the first moves");
  await page.waitForFunction(() => Number(document.getElementById("turn").value) > 2);
  await edit("Pause", "turns=");
  assert.ok(Number(addressed("width")) < 100);
  await edit("Back to the first cells", "width=2667");
  await edit("Show the final board");
  assert.equal(addressed("turns"), null);
  await edit("Help", "panel=help");
});

test("a card follows Back and the turn", async () => {
  await visit(page, "x=0&y=0&width=20");
  await goTo("0", "cell=0,0");
  await goTo("1", "cell=1,0");
  await back("cell=0,0");
  assert.match(await card(), /^Cell 0.*Black \(knight\), turn 1$/);
  await visit(page, "turns=1&x=0&y=0&width=20&cell=1,0");
  assert.match(await card(), /still empty after turn 1. Red \(knight\) will take it on turn 2/);
  await visit(page, "turns=4&x=0&y=0&width=20&cell=0,-1");
  assert.match(await card(), /cell 4, turn 6 \(not placed yet\).*cell 2, turn 3$/);
  await visit(page, "pieces=knight,zebra&x=0&y=0&width=20&cell=5000000,0");
  assert.match(await card(), /far outside the view/);
});

test("a proved game shows a late turn from afar, and the turn survives a reload", async () => {
  await visit(page, "x=0&y=0&width=20");
  await goTo("1e17", "cell=");
  await edit(page.getByTitle("Show the board then").click(), "turns=");
  for (let times = 0; times < 18; ++times) await page.keyboard.press("-");
  await settled(page);
  const { data } = await shown();
  const pixels = new Uint32Array(Uint8Array.from(data).buffer);
  const shareOf = (...colours) => pixels.filter((pixel) => colours.includes(pixel)).length / pixels.length;
  assert.ok(shareOf(0xffffffff) > 0.4 && shareOf(0xff000000, 0xff1216de) > 0.2);
  await page.fill("#turn", "1,999,999,999,999,999,999");
  await edit(page.keyboard.press("Enter"), "turns=1999999999999999999");
  await edit(page.reload());
  assert.equal(await page.inputValue("#turn"), "1,999,999,999,999,999,999");
});

test("Go-to says how it read a place, and stops at the board's edge", async () => {
  await visit(page, "x=0&y=0&width=20");
  await goTo("500,100", "cell=");
  assert.match(await card(), /^Cell 500,100/);
  await edit("Go to (500, 100) instead", "cell=500,100");
  for (const board of ["square", "hex", "quadrant", "antidiagonal"]) {
    await visit(page, `board=${board}&pieces=knight,ferz&x=0&y=0&width=20`);
    await goTo("2e18", "cell=");
    assert.match(await page.textContent("#problem"), /lies beyond the last whole shell/);
    assert.match(await card(), /^Cell 1,999,999,9.*(turn|empty)/);
    await page.keyboard.press("Escape");
    assert.ok(await page.isHidden("#problem"), board);
  }
});

test("a typo costs only its own part of the address, and a stopped server shows no other game", async () => {
  await visit(page, "pieces=knight,zebra&palete=lagoon&turns=1e3&x=5&y=6&width=70");
  assert.match(await page.textContent("#problem"), /without “palete”.*did you mean 'palette'/);
  assert.deepEqual(["palete", "x"].map(addressed), ["lagoon", "5"]);
  assert.deepEqual([await page.title(), await page.inputValue("#turn")], ["knight, zebra · whorl", "1,000"]);
  await explorer.whileStopped(async () => {
    await page.evaluate(() => (location.hash = "pieces=giraffe,stag&x=0&y=0&width=50"));
    await page.getByText("whorl has stopped").waitFor();
    await settled(page);
    assert.ok((await shown()).data.every((level) => level === 0));
  });
  await page.waitForFunction(() => document.title.startsWith("giraffe, stag"));
});

test("Play is seen to move from a late turn, the slider's keys always change the turn, and keys outlast clicks", async () => {
  await visit(page, "turns=1000000&x=0&y=0&width=2000");
  await press("Play the turns");
  await page.waitForFunction(() => /turns=1[1-9]\d{5}/.test(location.hash));
  await edit(page.keyboard.press(" "));
  await visit(page, "turns=2&x=0&y=0&width=20");
  await edit(page.press("#scrub", "ArrowRight"), "turns=3&");
  await edit("Zoom out", "width=40");
  await edit(page.keyboard.press("."), "turns=4&");
  await goTo("9", "cell=2,-1");
  await edit(page.keyboard.press(","), "turns=3&");
});

test("players keep their colours", async () => {
  await visit(page, "pieces=knight,zebra,camel&x=0&y=0&width=20&panel=army");
  const [black, red, blue] = await swatches();
  await edit("Move seat 1 later", "pieces=zebra,knight,camel");
  assert.deepEqual(await swatches(), [red, black, blue]);
  await edit("Remove seat 2", "pieces=zebra,camel&");
  await press("Piece of seat 1: zebra");
  await edit(page.getByLabel("Plays for").selectOption({ label: "Blue" }), "teams=1,1");
  assert.deepEqual(await swatches(), [blue, blue]);

  await visit(page, "colours=teal,gold&x=0&y=0&width=20&panel=colours");
  const own = await swatches();
  await edit(page.getByLabel("Colour by").selectOption("turn"), "colour-by=turn");
  await edit(page.getByLabel("Colour of Step 1 of the scale").fill("#00ff00"), "colours=%2300ff00");
  await edit(page.getByLabel("Colour by").selectOption("owner"), "kept-colours=%2300ff00");
  assert.deepEqual(await swatches(), own);
});

test("a drag through the colour picker is one step for Back, and writes the history seldom", async () => {
  await visit(page, "x=0&y=0&width=20&panel=colours");
  const picker = page.locator("input[type=color]").first();
  const drag = (field) =>
    new Promise((resume) => {
      let writes = 0;
      for (const name of ["pushState", "replaceState"]) {
        history[name] = (...words) => ++writes && History.prototype[name].apply(history, words);
      }
      field.focus();
      const step = (level) => {
        field.value = `#0000${(100 + level).toString(16)}`;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        if (level < 150) return setTimeout(step, 2, level + 1);
        field.dispatchEvent(new Event("change", { bubbles: true }));
        resume(writes);
      };
      step(0);
    });
  assert.ok((await picker.evaluate(drag)) < 50);
  await settled(page, "colours=%230000fa");
  await edit(picker.fill("#00aa00"), "colours=%2300aa00");
  for (const colour of ["#0000fa", "#000000"]) {
    await back();
    assert.equal(await picker.inputValue(), colour);
  }
});

test("no edit is lost, and a refused one leaves no trace", async () => {
  await visit(page, "pieces=pawn-north,rook&hole=1,1&hole=-1,0&x=0&y=0&width=20&panel=army&seat=2&by=leaps");
  assert.equal(await page.locator(".leaps [aria-pressed=true]").count(), 20);
  await page.getByLabel("Path").selectOption("hex");
  await page.locator("#problem.fault").waitFor();
  await settled(page);
  assert.equal(await page.getByLabel("Path").inputValue(), "square");
  await page.getByLabel("Or type it").fill("camel");
  await edit("Add a seat", "pieces=pawn-north,camel,camel");
  await edit(page.getByLabel("Rule").selectOption("mex"), "rule=mex");
  await edit(page.getByLabel("Rule").selectOption("turns"), "hole=1,1&hole=-1,0&pieces=pawn-north,camel,camel");
  await edit(page.getByLabel("Path").selectOption("quadrant"), "board=quadrant&hole=1,1&pieces");
  assert.match(await page.textContent("#problem"), /no place for the holes and pieces with negative coordinates/);
});

test("a double click only zooms, and Shuffle puts the tool away", async () => {
  await visit(page, "x=0&y=0&width=30&panel=army&tool=0");
  const steps = await page.evaluate(() => history.length);
  await edit(page.mouse.dblclick(width / 2, height / 2), "width=10&");
  await sleep(500);
  assert.deepEqual(
    [addressed("hole"), addressed("cell"), await page.evaluate(() => history.length)],
    [null, null, steps],
  );
  await edit("Shuffle", "pieces=");
  assert.equal(addressed("tool"), null);
});

test("a figure has its legend, its numbers and the page's scale, and saves wait for each other", async () => {
  await visit(page, "x=0&y=0&width=20&panel=save&as=pdf");
  await goTo("123456", "cell=");
  const text = execFileSync("pdftotext", ["-", "-"], { input: await download("Download"), encoding: "utf8" });
  assert.ok(text.includes("123456") && text.includes("Red"));
  await visit(page, "rule=mex&pieces=queen&x=0&y=0&width=20&panel=save&as=svg");
  assert.ok((await command()).includes(`--largest-value ${(await page.textContent("#key .hint")).slice(1)} `));
  outputOf(await command());

  await visit(page, "x=0&y=0&width=3000&panel=save");
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await page.evaluate(() => {
    for (const name of ["Download", "4K wallpaper"])
      [...document.querySelectorAll("button")].find((button) => button.textContent === name).click();
  });
  while (names.length < 2) await sleep(50);
  assert.deepEqual(names, ["knight-knight-1920x1080.png", "knight-knight-3840x2160.png"]);
  await visit(page, "board=quadrant&x=40&y=20&width=100&panel=save&as=turns");
  assert.match(await command(), /--window 0,0,90,48 /);
  await visit(page, "board=hilbert&x=40&y=20&width=100&panel=save");
  assert.match(await command(), /--window 0,0,90,48 /);
});

test("a dropped picture opens at its own view and scale, even during Play", async () => {
  whorl(
    "render",
    "--rule=mex",
    "--pieces=queen",
    "--shells=500",
    "--fit=160x90",
    "--zoom=10",
    "--largest-value=99",
    "-o",
    "m.png",
  );
  whorl("render", "--window=500,0,659,89", "--turns=2e6", "-o", "w.png");
  await edit(drop(readFileSync(join(folder, "m.png"))), "rule=mex");
  assert.deepEqual(["largest-value", "x", "width"].map(addressed), ["99", "0", "101.333"]);
  await visit(page, "x=0&y=0&width=20");
  await press("Play the turns");
  await edit(drop(readFileSync(join(folder, "w.png"))), "turns=2e6");
  await sleep(500);
  assert.deepEqual(["turns", "x", "y", "width"].map(addressed), ["2e6", "579.5", "44.5", "160"]);
});

test("on a phone, what the view is about stays in sight, and the controls are large enough", async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  const isFree = (y) =>
    page.evaluate((row) => {
      const { y: middle, width: across } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
      return (
        document.elementFromPoint(innerWidth / 2, innerHeight / 2 - ((row - middle) * innerWidth) / across).id ===
        "board"
      );
    }, y);
  await visit(page, "x=0&y=0&width=2000");
  await edit("Army", "panel=army");
  await edit("Put: Hole", "tool=0");
  assert.deepEqual([await isFree(-2), await isFree(2)], [true, true]);
  await visit(page, "x=0&y=0&width=10&panel=army");
  assert.equal(addressed("y"), "0");

  await visit(page, "turns=1999999999999999999&x=0&y=0&width=10");
  assert.ok((await page.locator("#scrub").boundingBox()).width > 180);
  assert.ok(await page.locator("#turn").evaluate((field) => field.scrollWidth <= field.clientWidth));
  const touch = await context.newCDPSession(page);
  for (const [type, x] of [["touchStart", 176], ["touchMove", 185], ["touchEnd"]]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 370 }] : [] });
  }
  await settled(page, "cell=0,0");
});
