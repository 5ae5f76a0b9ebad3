// The browser's address bar and its history.

/** Safari throws after 100 writes in 30 seconds. */
const writeInterval = 350;

export class AddressBar {
  #hash = location.hash;
  #writtenAt = -Infinity;
  #timer = 0;

  /**
   * @param {() => void} navigated Called when the user has gone to another address.
   * @param {() => void} written Called when the bar has caught up.
   */
  constructor(navigated, written) {
    this.written = written;
    addEventListener("popstate", () => {
      this.#hash = location.hash;
      this.#stopWaiting();
      navigated();
    });
  }

  get lags() {
    return this.#timer !== 0;
  }

  /** @param {string} hash Takes the place of the present one, soon. */
  replace(hash) {
    if (hash === this.#hash) return;
    this.#hash = hash;
    this.#timer ||= setTimeout(() => this.#write("replaceState"), this.#writtenAt + writeInterval - performance.now());
  }

  /** @param {string} hash Back then returns to the present one. */
  push(hash) {
    if (hash === this.#hash) return;
    if (this.lags) this.#write("replaceState");
    this.#hash = hash;
    this.#write("pushState");
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {"replaceState" | "pushState"} how */
  #write(how) {
    this.#stopWaiting();
    this.#writtenAt = performance.now();
    try {
      history[how](null, "", this.#hash);
    } catch {
      this.#timer = setTimeout(() => this.#write("replaceState"), 4 * writeInterval);
    }
    this.written();
  }
}
