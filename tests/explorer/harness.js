// The real program, and a real browser.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const program = resolve(process.env.WHORL ?? "build/whorl");
export const folder = mkdtempSync(join(tmpdir(), "whorl-explorer-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const whorl = (...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" });

/** Runs a command as the page offers it, and gives the file that it writes. */
export function outputOf(command) {
  execFileSync("sh", ["-c", command.replace(/^whorl/, '"$0"'), program], { cwd: folder, stdio: "pipe" });
  return readFileSync(join(folder, command.split(" ").at(-1)));
}

export async function serve(words = [], port = "0") {
  const child = spawn(program, ["explore", "--no-open", "--quiet", "--port", port, ...words], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const kill = () => child.kill();
  process.on("exit", kill);
  const [address] = await Promise.race([
    once(createInterface(child.stdout), "line"),
    ended.then(() => Promise.reject(new Error("the server ended"))),
  ]);
  const stop = async () => {
    process.off("exit", kill);
    child.kill("SIGINT");
    return (await ended)[1];
  };
  return { address, origin: new URL(address).origin, port: new URL(address).port, pid: child.pid, stop };
}

/** In hundredths of a second. */
export function processorTime(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ");
  return Number(fields[13]) + Number(fields[14]);
}

export function launch() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  });
}

/** Waits until the address holds the words and all that is on the page is complete. */
export function settled(page, words = "") {
  const done = (part) =>
    location.hash.includes(part) && !document.querySelector('body[data-busy="true"], [aria-busy="true"]');
  return page.waitForFunction(done, words);
}

/** As if the user had edited the address. The page has read it once it has tidied away the last &. */
export async function visit(page, fragment) {
  await page.evaluate((hash) => (location.hash = hash), `${fragment}&`);
  await page.waitForFunction(() => !location.hash.endsWith("&"));
  await settled(page);
}

/** A page on a server of its own, and ways to act on it. Errors in the page fail the test that caused them. */
export async function openExplorer(options) {
  const explorer = { server: await serve() };
  const browser = await launch();
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(Number(process.env.WHORL_TIMEOUT ?? 60_000));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const faults = [];
  context.on("page", (page) => page.on("pageerror", (error) => faults.push(error)));
  const page = await context.newPage();
  await page.goto(explorer.server.address);
  await settled(page);
  afterEach(() => assert.deepEqual(faults.splice(0), []));
  after(async () => {
    await browser.close();
    await explorer.server.stop();
  });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  return Object.assign(explorer, {
    context,
    page,
    press,
    addressed: (name) => new URLSearchParams(new URL(page.url()).hash.slice(1).replaceAll("+", "%2B")).get(name),
    /** Does something, or presses a button, and waits for the words in the address. */
    async edit(act, words) {
      await (typeof act === "string" ? press(act) : act);
      await settled(page, words);
    },
    async goTo(place, words) {
      await page.fill("#place", place);
      await page.press("#place", "Enter");
      await settled(page, words);
    },
    async shown() {
      const url = await page.evaluate(() => document.getElementById("board").toDataURL());
      return PNG.sync.read(Buffer.from(url.split(",")[1], "base64"));
    },
    async download(button) {
      const [file] = await Promise.all([page.waitForEvent("download"), press(button)]);
      return readFileSync(await file.path());
    },
    drop: (bytes) =>
      page.evaluate(
        (list) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.from(list)], "<i>.png"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        },
        [...bytes],
      ),
    async whileStopped(act) {
      await explorer.server.stop();
      await act();
      explorer.server = await serve([], explorer.server.port);
      await page.getByText("whorl has stopped").waitFor({ state: "hidden" });
    },
  });
}
