// The real program, and a real browser.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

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
    location.hash.includes(part) &&
    !document.querySelector('#board[aria-busy="true"], #panel:not([hidden]) [aria-busy="true"]');
  return page.waitForFunction(done, words);
}

/** As if the user had edited the address. The page has read it once it has tidied away the last &. */
export async function visit(page, fragment) {
  await page.evaluate((hash) => (location.hash = hash), `${fragment}&`);
  await page.waitForFunction(() => !location.hash.endsWith("&"));
  await settled(page);
}
