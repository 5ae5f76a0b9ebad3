// The page's logic that needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as tick } from "node:timers/promises";
import { edited, entriesIn, hashOf, outlookEdits, outlookIn, valuesIn } from "../../src/web/address.js";
import { Answers } from "../../src/web/answers.js";
import { seatEdits, seatsOf } from "../../src/web/army.js";
import { Lattice } from "../../src/web/lattice.js";
import { Scenery } from "../../src/web/scenery.js";
import { ServerGone } from "../../src/web/server.js";
import { notches, notchOf, nudged, turnAt } from "../../src/web/turn-scale.js";

/** Work that the test ends. */
function pending(listener) {
  const work = { ...listener };
  work.done = new Promise((resolve, reject) => Object.assign(work, { resolve, reject }));
  listener.signal.onabort = () => work.reject(new DOMException("", "AbortError"));
  return work;
}

function sceneryOnTrial() {
  const [loads, timers] = [[], []];
  let now = 0;
  const scenery = new Scenery(() => {}, {
    now: () => now,
    after: (time, act) => timers.push({ due: now + time, act }),
  });
  const screenAt = (x) => ({ view: { x, y: 0, width: 1000, height: 1000 }, width: 100, height: 100, ratio: 1 });
  const sheetFor =
    (look) =>
    ({ view }, rough) => ({
      look,
      rough,
      area: view,
      cellsPerPixel: 10,
      complete: false,
      suits: (screen) => screen.view.x === view.x && !rough,
      discard() {},
      async load(listener) {
        loads.push(Object.assign(pending(listener), { sheet: this }));
        await loads.at(-1).done;
        this.complete = true;
      },
    });
  return {
    scenery,
    loads,
    show: (key, x) => scenery.show({ key, sheetFor: sheetFor(key), adopt: () => false }, screenAt(x)),
    drawn: (x) => scenery.layers(screenAt(x)).map(({ sheet, opacity }) => `${sheet.look} ${opacity}`),
    async wait(time) {
      await tick();
      now += time;
      for (const timer of timers.splice(0)) timer.due <= now ? timer.act() : timers.push(timer);
      await tick();
    },
  };
}

test("scenery: a drag asks only for where it comes to rest, and a view that is known is not asked for again", async () => {
  const { scenery, loads, show, wait } = sceneryOnTrial();
  for (let x = 0; x < 5; ++x) {
    show("a", x);
    await wait(30);
  }
  await wait(200);
  assert.deepEqual(
    loads.map(({ sheet, signal }) => [sheet.area.x, signal.aborted]),
    [
      [0, true],
      [4, false],
    ],
  );
  loads[1].resolve();
  await wait(0);
  show("a", 9);
  show("a", 4);
  assert.deepEqual([scenery.busy, loads.length, loads[2].signal.aborted], [false, 3, true]);
});

test("scenery: another game's picture fades while it waits, and goes if the new one fails", async () => {
  const { scenery, loads, show, drawn, wait } = sceneryOnTrial();
  show("a", 0);
  loads[0].resolve();
  await wait(0);
  show("b", 0);
  assert.deepEqual(drawn(0), ["a 1"]);
  await wait(400);
  loads[1].onProgress({ stage: "playing" });
  assert.deepEqual([drawn(0), scenery.progress], [["a 0.15", "b 1"], { stage: "playing" }]);
  loads[1].reject(new Error("no"));
  await wait(0);
  show("b", 0);
  assert.deepEqual([drawn(0), scenery.error.message, scenery.busy, loads.length], [[], "no", false, 2]);
  scenery.retry();
  show("b", 0);
  assert.equal(loads.length, 3);
});

test("scenery: a late picture of an earlier game never counts as the present one, and a backdrop gives way", async () => {
  const { scenery, loads, show, wait } = sceneryOnTrial();
  show("a", 0);
  show("b", 0);
  loads[0].resolve();
  await wait(0);
  assert.deepEqual([scenery.sheet, loads[1].sheet.look], [null, "b"]);
  loads[1].resolve();
  await wait(300);
  show("b", 5000);
  assert.deepEqual([loads[2].sheet.rough, loads[2].signal.aborted, loads[3].sheet.area.x], [true, true, 5000]);
});

test("answers: each belongs to its question, and one that nobody needs is called off", async () => {
  const asked = [];
  const answers = new Answers(
    (topic, question, listener) => asked[asked.push(pending(listener)) - 1].done,
    () => {},
  );
  const need = (x) => {
    const answer = answers.to("cell", { x });
    answers.dropUnneeded();
    return answer;
  };
  need(0);
  asked[0].resolve({ result: "zero" });
  await tick();
  assert.deepEqual([need(1), answers.busy, need(0).result, asked[1].signal.aborted], [{}, true, "zero", true]);
  need(2);
  asked[2].reject(new ServerGone());
  await tick();
  assert.deepEqual([need(2), answers.busy, asked.length], [{}, false, 3]);
  answers.retry();
  need(2);
  asked[3].reject(new Error("too far"));
  await tick();
  assert.equal(need(2).error, "Too far.");
});

test("address: any text and any view come back as they went in", () => {
  const entries = [
    ["pieces", "knight+wazir,1/-2"],
    ["names", "a&b=c,100% #é"],
    ["hole", "1"],
    ["hole", "2"],
    ["x", "1"],
  ];
  assert.deepEqual(entriesIn(hashOf(entries)), entries);
  assert.deepEqual(valuesIn(edited(entries, { hole: ["3"], x: null }), "hole"), ["3"]);
  const lattice = new Lattice("hex");
  const usual = { x: 0, y: 0, width: 50 };
  const outlook = { ...lattice.spotOf({ x: 3.25, y: -7 }), width: 12 };
  assert.deepEqual(outlookIn(edited([], outlookEdits(outlook, lattice)), lattice, 2, usual), { outlook, misspelt: [] });
  assert.deepEqual(outlookIn(entriesIn("#x=4&width=wide&height=40"), lattice, 2, usual), {
    outlook: { x: 4, y: 0, width: 80 },
    misspelt: ["width"],
  });
});

test("turns: the slider gives back its own turns, and a nudge always changes the turn", () => {
  for (let notch = 0; notch < notches; ++notch) {
    const turn = turnAt(notch);
    assert.equal(turnAt(notchOf(turn)), turn);
    assert.ok((nudged(turn, true) ?? Infinity) > turn && (turn === 0n || nudged(turn, false) < turn));
  }
});

test("army: a new player stands out from the background", () => {
  const options = { palette: "dark", colours: "#00ff00,#ff0000" };
  const state = {
    value: (name) => options[name] ?? null,
    catalogue: {
      spirals: ["east"],
      palettes: [
        { name: "classic", colours: ["#ffffff", "#000000"] },
        { name: "dark", colours: ["#101010", "#181818", "#eeeeee"] },
      ],
    },
    game: {
      names: ["A", "B"],
      palette: ["#101010", "#00ff00", "#ff0000"],
      attacks: [],
      fixtures: [],
      seats: [1, 2].map((player) => ({ piece: { name: "knight" }, player, spiral: "east" })),
    },
  };
  const seats = seatsOf(state);
  assert.equal(seatEdits(state, [...seats, { ...seats[0], player: 3 }]).colours, "#00ff00,#ff0000,#eeeeee");
});
