// One HTTP exchange, which ends when the caller aborts or the server is silent for too long.

import { noAnswer, timedOut } from "./errors.js";
import { LONGEST_TIMER } from "./retry.js";

export class Connection {
  #controller = new AbortController();
  #url;
  #timeout;
  #callerSignal;

  constructor(url, timeout, signal) {
    signal?.throwIfAborted();
    this.#url = url;
    this.#timeout = Math.min(timeout, LONGEST_TIMER);
    this.#callerSignal = signal;
    signal?.addEventListener("abort", this.close);
  }

  /** For `fetch`. */
  get signal() {
    return this.#controller.signal;
  }

  close = () => {
    this.#callerSignal?.removeEventListener("abort", this.close);
    this.#controller.abort();
  };

  /** Awaits the network. Only this time counts as silence, so a slow reader never times out. */
  async wait(promise) {
    const timer = setTimeout(this.close, this.#timeout);
    try {
      return await promise;
    } catch (failure) {
      this.#callerSignal?.throwIfAborted();
      throw this.signal.aborted ? timedOut(this.#url) : noAnswer(this.#url, failure);
    } finally {
      clearTimeout(timer);
    }
  }
}
