// Chromium with one tab, for measuring. Playwright watches the network, and for that the tab copies and keeps every
// answer, which costs time and hundreds of megabytes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { folder } from "./harness.js";

export async function openBare(address, viewport) {
  const flags = ["--headless", "--remote-debugging-pipe", `--user-data-dir=${folder}`, "--no-first-run"];
  flags.push("--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync");
  if (process.getuid() === 0) flags.push("--no-sandbox");
  const child = spawn("chromium", flags, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });

  let [asked, unread] = [0, ""];
  child.stdio[4].on("data", (bytes) => {
    const messages = (unread + bytes).split("\0");
    unread = messages.pop();
    for (const { id, result, error } of messages.map((text) => JSON.parse(text))) child.emit(`${id}`, result, error);
  });
  async function ask(method, params, sessionId) {
    child.stdio[3].write(`${JSON.stringify({ id: ++asked, method, params, sessionId })}\0`);
    const [result, error] = await once(child, `${asked}`);
    if (error || result.exceptionDetails) throw new Error(JSON.stringify(error ?? result));
    return result;
  }

  const { targetId } = await ask("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await ask("Target.attachToTarget", { targetId, flatten: true });
  await ask("Emulation.setDeviceMetricsOverride", { ...viewport, deviceScaleFactor: 1, mobile: false }, sessionId);
  await ask("Page.navigate", { url: address }, sessionId);
  return {
    async evaluate(action, argument) {
      const call = { expression: `(${action})(${JSON.stringify(argument)})`, awaitPromise: true, returnByValue: true };
      return (await ask("Runtime.evaluate", call, sessionId)).result.value;
    },
    async tabProcesses() {
      const { processInfo } = await ask("SystemInfo.getProcessInfo");
      return processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
    },
    close: () => Promise.all([ask("Browser.close"), once(child, "close")]),
  };
}
