// Everything on the page is derived from its address. So after any act, the page is the same as a fresh one there.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openExplorer, settled, visit } from "./harness.js";

const explorer = await openExplorer({ viewport: { width: 1000, height: 560 } });
const { context, page } = explorer;
const fresh = await context.newPage();
const rounds = Number(process.env.WHORL_WALK ?? 30);

/** What a visitor can see, less the notices that answer an act. */
const contentOf = (shown) =>
  shown.evaluate(() => {
    document.getElementById("board").dispatchEvent(new PointerEvent("pointerleave"));
    const parts = [...document.querySelectorAll("#controls *")].filter(
      (part) => part.checkVisibility() && !part.closest("#notices"),
    );
    const lines = parts.map((part) => {
      const attributes = [...part.attributes].map(({ name, value }) => `${name}=${name === "src" ? "" : value}`).sort();
      const text = [...part.childNodes].map((child) => child.nodeValue ?? "").join("");
      return [part.tagName, ...attributes, text, part.value, part.checked].join(" ");
    });
    return { hash: location.hash, title: document.title, lines, picture: document.getElementById("board").toDataURL() };
  });

function diceFrom(seed) {
  return (choices) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((seed / 2 ** 32) * choices.length)];
  };
}

/** Any control that the page shows, except those that lead out of it, take long, or roll dice of their own. */
async function useControl(pick, within) {
  const controls = await page
    .locator(`${within} :is(button, select, input[type=checkbox], input[type=color]):visible:enabled`)
    .all();
  if (controls.length === 0) return "nothing";
  const control = pick(controls);
  const [tag, type, name] = await control.evaluate((own) => [own.tagName, own.type, own.ariaLabel ?? own.textContent]);
  if (
    /Download|wallpaper|Choose a picture|Copy|Search|Play|Shuffle|Mutate|rider|rook|bishop|queen|amazon|chancellor/.test(
      name,
    )
  )
    return "nothing";
  if (tag === "SELECT")
    await control.selectOption(pick(await control.evaluate((own) => [...own.options].map(({ value }) => value))));
  else if (type === "color") await control.fill(pick(["#008800", "#123456", "#ffcc00"]));
  else await control.dispatchEvent("click", { bubbles: true });
  return name;
}

function actsFor(pick) {
  const { width, height } = page.viewportSize();
  const back = () => page.evaluate(() => navigation.canGoBack && navigation.back().finished.then(() => {}));
  const inPanel = () => useControl(pick, "#panel-body");
  return [
    inPanel,
    inPanel,
    inPanel,
    inPanel,
    () => useControl(pick, "#panels"),
    () => useControl(pick, "#panels"),
    () => useControl(pick, ":is(#time, #zoom, #cell)"),
    () => useControl(pick, ":is(#time, #cell)"),
    async function tap() {
      await page.mouse.click(width / 2 + pick([-60, 0, 45]), height * pick([0.36, 0.42]));
      await sleep(400);
    },
    async function go() {
      await page.fill("#place", pick(["0", "1", "7", "500,000", "shell 30", "3,4"]));
      await Promise.all([
        page.waitForFunction(() => !document.getElementById("place").value),
        page.press("#place", "Enter"),
      ]);
    },
    async function key() {
      await page.focus("#board");
      await page.keyboard.press(pick(["ArrowLeft", "ArrowUp", "+", "-", "-", ".", "Escape", "Enter"]));
    },
    back,
    back,
    async function forward() {
      await page.evaluate(() => navigation.canGoForward && navigation.forward().finished.then(() => {}));
    },
    async function reload() {
      await page.reload();
    },
    async function stopped() {
      await explorer.whileStopped(
        pick([
          back,
          () =>
            page.evaluate(
              (hash) => (location.hash = hash),
              pick([
                "pieces=zebra,camel&cell=1,1&x=0&y=0&width=30",
                "board=hex&turns=1e3&panel=facts&x=2&y=1&width=90",
              ]),
            ),
        ]),
      );
    },
  ];
}

for (const [seed, width, height] of [
  [1, 1000, 560],
  [2, 390, 760],
]) {
  test(`after each of a random series of acts at ${width} x ${height}, the page is as a fresh one at its address`, async () => {
    for (const each of [page, fresh]) await each.setViewportSize({ width, height });
    await visit(page, "x=0&y=0&width=24&panel=army");
    const pick = diceFrom(seed + Number(process.env.WHORL_SEED ?? 0));
    const addresses = new Set();
    for (let round = 0; round < rounds; ++round) {
      const [before, act] = [page.url(), pick(actsFor(pick))];
      const name = (await act()) ?? act.name;
      await sleep(60); // for the requests that follow the pieces
      await settled(page);
      await fresh.goto("about:blank");
      await fresh.goto(page.url());
      await settled(fresh);
      await settled(page);
      const [{ picture, ...seen }, { picture: wanted, ...rest }] = [await contentOf(page), await contentOf(fresh)];
      const where = `act ${round}, ${name}, from ${before} to ${page.url()}`;
      assert.deepEqual({ ...seen, where }, { ...rest, where });
      assert.ok(picture === wanted, `the board differs after ${where}`);
      addresses.add(page.url());
    }
    assert.ok(addresses.size > rounds / 3);
  });
}
