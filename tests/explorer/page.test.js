// The page in Chromium, against the command line.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { folder, openExplorer, outputOf, settled, visit, whorl } from "./harness.js";

const [width, height] = [1200, 600];
const explorer = await openExplorer({ viewport: { width, height } });
const { context, page, press, addressed, edit, shown, download, drop } = explorer;

const flagsOf = (fragment) =>
  fragment
    .split("&")
    .filter(Boolean)
    .map((option) => `--${decodeURIComponent(option)}`);
const grouped = (number) => BigInt(number).toLocaleString("en");

function rendered(game, ...words) {
  whorl("render", ...flagsOf(game), ...words, "-o", "wanted.png");
  return PNG.sync.read(readFileSync(join(folder, "wanted.png")));
}

function assertAlike(seen, wanted, slack, what) {
  assert.deepEqual([seen.width, seen.height], [wanted.width, wanted.height]);
  const worst = seen.data.reduce((most, level, i) => Math.max(most, Math.abs(level - wanted.data[i])), 0);
  assert.ok(worst <= slack, `${what}: a pixel is ${worst} levels out`);
}

/** The view of a window that has so many cells across, and its bottom left cell at (x, y). */
function framed(x, y, across) {
  const rows = (across * height) / width;
  const window = `--window=${x},${y},${x + across - 1},${y + rows - 1}`;
  return { window, outlook: `x=${x + across / 2 - 0.5}&y=${y + rows / 2 - 0.5}&width=${across}` };
}

test("sharp cells are those that render draws", async () => {
  for (const [game, x, y] of [
    ["pieces=knight,zebra,camel,zebra&teams=1,2,1,2&hole=0&put=1,1:2", -100, -50],
    ["board=hilbert&palette=lagoon", 0, 0],
    ["board=antidiagonal&pieces=queen,knight&turns=4000", 0, 0],
    ["colour-by=record&turns=9000", -100, -50],
    ["", 499_999_900, -50],
  ]) {
    const { window, outlook } = framed(x, y, 200);
    await visit(page, `${game}&${outlook}`);
    assertAlike(await shown(), rendered(game, window, "--scale=6"), 0, game);
  }
});

test("an overview is what render draws, also in new colours", async () => {
  for (const [game, across] of [
    ["pieces=knight,zebra", 3000],
    ["preset=five-knights", 1800],
    ["pieces=wazir,wazir,ferz", 1.2e9],
  ]) {
    // A picture's frame ends at its edge and the board goes on, so the picture is made larger and then cut.
    const { outlook } = framed(-across / 2, -across / 4, across);
    const { window } = framed((-across * 11) / 20, (-across * 11) / 40, (across * 11) / 10);
    const wanted = (options) => {
      const cut = new PNG({ width, height });
      PNG.bitblt(rendered(options, window, "--fit=1320"), cut, 60, 30, width, height, 0, 0);
      return cut;
    };
    await visit(page, `${game}&${outlook}&panel=colours`);
    assertAlike(await shown(), wanted(game), 2, game);
    await press("lagoon");
    await settled(page, "palette=lagoon");
    assertAlike(await shown(), wanted(`${game}&palette=lagoon`), 2, `${game} in lagoon`);
  }
});

test("hexagons, circles and values stand where the cells are", async () => {
  const colourAt = ({ data }, x, y) => [...data.subarray(4 * (Math.round(y) * width + Math.round(x))).subarray(0, 3)];
  const colours = [
    [255, 255, 255],
    [0, 0, 255],
    [0, 255, 0],
  ];
  const game = "board=hex&colours=blue,lime";
  const owners = rendered(game, "--window=-4,-2,4,2");
  // Near the top corner of a plain hexagon, and on the rim of a circle.
  for (const [across, rise] of [
    [100, 0.42],
    [12, 0.41],
  ]) {
    await visit(page, `${game}&x=0&y=0&width=${across}`);
    const seen = await shown();
    for (let i = 0; i < 45; ++i) {
      const [column, y] = [(i % 9) - 4, 2 - Math.floor(i / 9)];
      const [x, up] = [column + (y & 1) / 2, y * Math.sqrt(0.75) + rise].map((cells) => (cells * width) / across);
      const wanted = [...owners.data.subarray(4 * i, 4 * i + 3)];
      assert.ok(colours.some((colour) => String(colour) === String(wanted)));
      assert.deepEqual(colourAt(seen, width / 2 + x, height / 2 - up), wanted, `column ${column}, row ${y}`);
    }
  }
  await visit(page, "rule=mex&pieces=queen&x=0&y=0&width=20");
  await page.mouse.move(width / 2 + 120, height / 2 + 60);
  const { number, owner } = JSON.parse(whorl("cell", "2,-1", "--rule=mex", "--pieces=queen", "--json"));
  assert.equal(await page.textContent("#readout"), `(2, -1) · shell 2 · cell ${number} · Value ${owner}`);
});

test("a cell explains itself, out to 10^18", async () => {
  await visit(page, "x=0&y=0&width=20");
  await page.mouse.click(width / 2, height / 2 + 60);
  const blockers = page.locator("#cell li");
  await blockers.first().waitFor();
  assert.deepEqual(await blockers.allTextContents(), [
    "Black (knight) was kept off by Red (knight) on cell 4, turn 6",
    "Red (knight) was kept off by Black (knight) on cell 2, turn 3",
  ]);
  await page.fill("#place", "999999999999999999");
  await page.press("#place", "Enter");
  const told = whorl("cell", "999999999999999999", "--json");
  await page
    .locator("#cell")
    .getByText(`turn ${grouped(told.match(/"turn": *"?(\d+)/)[1])}`)
    .waitFor();
  assert.equal(await page.textContent("#cell h2"), "Cell 999,999,999,999,999,999");
  await settled(page, `cell=${JSON.parse(told).x},${JSON.parse(told).y}`);
});

test("dragging, the wheel, a pinch and keys move the board without the server", async () => {
  await visit(page, "x=0&y=0&width=1200");
  await page.route("**/ask/*", () => {});
  const moved = (outlook) => page.waitForFunction((words) => location.hash === words, `#${outlook}`);
  const before = await shown();
  await page.mouse.move(600, 300);
  await page.mouse.down();
  await page.mouse.move(500, 350);
  await page.mouse.up();
  await moved("x=100&y=50&width=1200");
  const row = ({ data }, x, y) => data.subarray(4 * (y * width + x), 4 * (y * width + x + 600));
  assert.deepEqual(row(await shown(), 200, 350), row(before, 300, 300));
  for (const key of ["+", "ArrowUp"]) await page.keyboard.press(key);
  await moved("x=100&y=110&width=600");
  const touch = await context.newCDPSession(page);
  for (const [type, spread] of [
    ["touchStart", 50],
    ["touchMove", 100],
    ["touchEnd", 0],
  ]) {
    const touchPoints = spread ? [-1, 1].map((side) => ({ x: 600 + side * spread, y: 300 })) : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await moved("x=100&y=110&width=300");
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => Number(location.hash.match(/width=(\d+)/)[1]) > 400);
  await page.unroute("**/ask/*");
});

test("the army is edited by its controls, and Back and reload keep up", async () => {
  await visit(page, "attacks=01,00&pieces=knight,wazir&x=0&y=0&width=20&panel=army");
  await edit("Add a seat", "attacks=011,001,110");
  await press("Piece of seat 3: wazir");
  await edit("zebra", "pieces=knight,wazir,zebra");
  await press("By leaps");
  await edit("Leap 1, 1", "zebra+ferz");
  await edit("Leap -2, 3", "pieces=knight,wazir,ferz&");
  await page.getByLabel("With all rotations").uncheck();
  await edit("Leap 1, 0", "ferz+1/0");
  await edit(page.getByLabel("Own spiral").selectOption("north-cw"), "spirals=east,east,north-cw");
  await edit("Move seat 1 later", "attacks=001,101,110");
  await edit(page.getByLabel("Red attacks their own pieces").click(), "attacks=101,101,110");
  await press("Put: Blue");
  await edit(page.mouse.click(width / 2 + 60, height / 2), "put=1,0:3");
  await press("Put: Hole");
  await edit(page.mouse.click(width / 2, height / 2), "hole=0,0");
  await edit("Remove seat 1", "put=1,0:2");
  assert.deepEqual(["pieces", "attacks", "spirals"].map(addressed), ["knight,ferz+1/0", "01,10", "east,north-cw"]);
  await press("Piece of seat 2: ferz+1/0");
  await edit(page.getByLabel("Plays for").selectOption("1"), "teams=1,1");
  await page.goBack();
  await page.getByRole("button", { name: "Put: Blue" }).waitFor();
  await settled(page);
  const before = await shown();
  await page.reload();
  await settled(page, "put=1,0:2");
  assertAlike(await shown(), before, 0, "after a reload");
});

test("presets, Shuffle and Mutate give other armies", async () => {
  await visit(page, "colours=red,blue&x=0&y=0&width=1e9&panel=presets");
  await page.waitForFunction(() => document.querySelector(".presets img").naturalWidth > 0);
  await press("knight eland wazir");
  await settled(page, "attacks=011,001,100");
  assert.ok(Number(addressed("width")) < 5000);
  for (const button of ["Mutate", "Shuffle"]) {
    const army = () => [addressed("pieces"), addressed("attacks")];
    const [before, steps] = [army(), await page.evaluate(() => history.length)];
    await press(button);
    await page.waitForFunction((length) => history.length > length, steps);
    assert.notDeepEqual(army(), before);
  }
});

test("time steps, scrubs and plays", async () => {
  await visit(page, "x=0&y=0&width=200");
  for (let turn = 0; turn < 3; ++turn) await press("One turn on");
  await press("One turn back");
  await settled(page, "turns=2&");
  await press("Play the turns");
  await page.waitForFunction(() => Number(document.getElementById("turn").value) > 6);
  await press("Pause");
  await page.getByLabel("Turn", { exact: true }).fill("3M");
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => /turns=3000000.*width=\d{4}/.test(location.hash));
  await page.getByLabel("Turns played").press("End");
  await page.waitForFunction(() => !location.hash.includes("turns"));
});

test("the counts and the theorem are those of stats and prove", async () => {
  await visit(page, "pieces=wazir,wazir,ferz&x=0&y=0&width=1e8&panel=facts");
  await page.getByText("This game settles").waitFor();
  const proof = JSON.parse(whorl("prove", "--pieces=wazir,wazir,ferz", "--json"));
  const text = await page.textContent("#panel");
  assert.ok(text.includes(`From shell ${grouped(proof.from_shell)} on`), text);
  assert.deepEqual(await page.locator(".numbers").last().locator("td").allTextContents(), [...proof.shares, "3/8"]);
  const stats = whorl("stats", "--pieces=wazir,wazir,ferz", "--shells=5e7");
  for (const count of await page.locator(".numbers").first().locator("td:nth-child(2)").allTextContents()) {
    assert.ok(stats.includes(count), `${count} is not in ${stats}`);
  }
  const withRays = await shown();
  await page.getByLabel("Draw the rays").uncheck();
  await settled(page, "rays=no");
  assert.ok(!withRays.data.equals((await shown()).data));
});

test("downloads are the bytes that the copied command writes, and open again when dropped", async () => {
  const game = "names=%3Cimg%20src%3Dx%3E,it's&pieces=knight,2:2+wazir&turns=90";
  await visit(page, `${game}&x=3&y=1&width=16&panel=save`);
  const wallpaper = await download("4K wallpaper");
  assert.deepEqual([wallpaper.readUInt32BE(16), wallpaper.readUInt32BE(20)], [3840, 2160]);
  await settled(page);
  assert.match(await page.getByLabel("The command", { exact: true }).inputValue(), /--fit 3840x2160 .*-3840x2160.png$/);
  const files = [];
  for (const kind of ["picture", "svg", "pdf", "turns"]) {
    await page.getByLabel("As", { exact: true }).selectOption(kind);
    await (kind === "svg" || kind === "pdf"
      ? page.getByLabel("Title").fill("<b> & 'co'")
      : page.getByLabel("Size").fill("240x160"));
    await settled(page);
    await press("Copy the command");
    files.push(await download("Download"));
    assert.ok(files.at(-1).equals(outputOf(await page.evaluate(() => navigator.clipboard.readText()))), kind);
  }
  assert.match(await page.getByLabel("The gallery entry", { exact: true }).inputValue(), /^command = "animate"$/m);

  for (const file of files.slice(0, 3)) {
    await visit(page, "board=hex&panel=army&x=0&y=0&width=50");
    await drop(file);
    await settled(page, "turns=90");
    assert.deepEqual(["board", "pieces", "names", "x"].map(addressed), [
      null,
      "knight,2:2+wazir",
      "<img src=x>,it's",
      "3",
    ]);
  }
  await page.getByLabel("<img src=x> attacks it's").waitFor();
  assert.equal(await page.locator("#panel img").count(), 0);
  await drop(Buffer.from("no picture"));
  await page.getByText("Cannot open “<i>.png”: it holds no whorl recipe.").waitFor();
});

test("every control has a name, and the keyboard alone gets to a cell and changes a piece", async () => {
  for (const panel of ["help", "army", "colours", "facts", "save"]) {
    await visit(page, `panel=${panel}&x=0&y=0&width=20`);
    const outline = await page.locator("body").ariaSnapshot();
    assert.doesNotMatch(outline, /- (button|textbox|checkbox|combobox|slider)(?! ")/);
  }
  await page.goto("about:blank");
  await page.goto(`${explorer.server.origin}/#x=0&y=0&width=20`);
  await settled(page);
  for (const key of ["Shift+ArrowRight", "Enter"]) await page.keyboard.press(key);
  await settled(page, "cell=1,0");
  for (const name of ["Army", "Piece of seat 2: knight", "camel"]) {
    const reached = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    for (let tabs = 0; (await reached()) !== name; ++tabs) {
      assert.ok(tabs < 30, `Tab does not get to ${name}`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await settled(page, "pieces=knight,camel");
});

test("another site can show the explorer only if the user agrees", async () => {
  const wanted = `${explorer.server.origin}/#pieces=camel,camel`;
  const site = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<iframe src="${wanted}"></iframe><a href="${wanted}">go</a>`);
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  const visitor = await context.newPage();
  try {
    const answered = [];
    visitor.on("response", (response) => response.url().includes("/ask/") && answered.push(response.status()));
    await visitor.goto(`http://localhost:${site.address().port}/`);
    const read = (url) =>
      fetch(url, { method: "POST", headers: { "Whorl-Page": "1" } }).then(
        () => true,
        () => false,
      );
    assert.equal(await visitor.evaluate(read, `${explorer.server.origin}/ask/game`), false);
    await visitor.click("a");
    await visitor.getByText("Another page sent you").waitFor();
    assert.ok(!answered.includes(200));
    await visitor.getByRole("button", { name: "Show the view" }).click();
    await visitor.waitForSelector("#board");
    await settled(visitor, "pieces=camel,camel&x=");
  } finally {
    await visitor.close();
    site.close();
  }
});

test("a bad address, a long play and a stopped server are said, and a new server carries on", async () => {
  await page.goto(`${explorer.server.origin}/#pieces=nite`);
  await page.getByText("Unknown piece 'nite'").waitFor();
  await page.goto(`${explorer.server.origin}/#pieces=knight,zebra&x=0&y=0&width=1e7`);
  await page.getByText(/^Playing: \d+% · reached cell/).waitFor();
  await explorer.whileStopped(async () => {
    await page.getByText("whorl has stopped").waitFor();
    await press("Back to the first cells");
  });
  await settled(page, "width=2828");
  assert.equal((await shown()).data[3], 255);
});
