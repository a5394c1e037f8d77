// Keeps a match and its log up to date, as a spectator sees them.
//
// A browser allows six connections to a host, over all its tabs. So a table has one stream, however
// many seats it holds, and a tab that is out of sight polls instead.

import { sleep } from "../lib/time.js";

const POLL_MILLISECONDS = 3000;

export const hasEnded = ({ status }) => status === "finished" || status === "aborted";

const namesIn = ({ seats }) => JSON.stringify(seats.map(({ name }) => name));

export class Feed {
  /** `{ match, log }`, where the log ends at the match's version. It is replaced, never changed. */
  latest = null;
  #reader;
  #listener;
  #onChange;
  #signal;

  constructor(service, game, id, onChange, signal) {
    this.#reader = service.patient.game(game).match(id);
    this.#listener = service.hasty.game(game).match(id);
    this.#onChange = onChange;
    this.#signal = signal;
  }

  /** Rejects if the match is gone. An ended match has no stream, so its rematch is polled for. */
  async follow(awaitsRematch) {
    const isLive = () => !hasEnded(this.latest.match);
    while (isLive() || awaitsRematch(this.latest.match)) {
      if (isLive() && !document.hidden) await this.#listen();
      await this.poll();
      await pause(POLL_MILLISECONDS, this.#signal);
      this.#signal.throwIfAborted();
    }
  }

  async poll() {
    const signal = this.#signal;
    const before = this.latest;
    const match = await this.#reader.read({ signal });
    if (JSON.stringify(match) === JSON.stringify(this.latest?.match)) return;
    // The stream may have overtaken this answer.
    if (before !== this.latest && match.version <= this.latest.match.version) return;
    const isBehind = match.version < (this.latest?.log.length ?? 0);
    if (isBehind) await this.#startAfresh();
    else await this.#take({ match, log: await this.#entries(this.#resumeAfter(), match) });
  }

  /** Returns when the stream ends, whatever the cause: the next poll finds out what is wrong. */
  async #listen() {
    const listening = new AbortController();
    const signal = AbortSignal.any([this.#signal, listening.signal]);
    const stop = () => listening.abort();
    document.addEventListener("visibilitychange", stop, { signal });
    addEventListener("offline", stop, { signal });
    try {
      for await (const update of this.#listener.stream({ after: this.#resumeAfter(), signal })) {
        const mayHaveLostHistory = !update.log.length && this.latest.log.length > 0;
        await (mayHaveLostHistory ? this.#startAfresh() : this.#take(update));
      }
    } catch {
      this.#signal.throwIfAborted();
    } finally {
      stop();
    }
  }

  /** One entry is asked for again, to see whether a failover has replaced it meanwhile. */
  #resumeAfter() {
    return Math.max((this.latest?.log.length ?? 0) - 1, 0);
  }

  async #entries(after, { version }) {
    if (after >= version) return [];
    return this.#reader.log({ after, limit: version - after, signal: this.#signal });
  }

  async #take({ match, log: entries }) {
    const log = [...(this.latest?.log ?? [])];
    for (const entry of entries) {
      if (entry.version === log.length + 1) log.push(entry);
      else if (log[entry.version - 1]?.at !== entry.at) return this.#startAfresh();
    }
    if (match.version < log.length) return;
    // The log's sentences hold the seats' names, so a new name means new sentences.
    const isRenamed = this.latest && namesIn(match) !== namesIn(this.latest.match);
    if (match.version > log.length || isRenamed) return this.#startAfresh();
    this.#set(match, log);
  }

  async #startAfresh() {
    const match = await this.#reader.read({ signal: this.#signal });
    this.#set(match, await this.#entries(0, match));
  }

  #set(match, log) {
    const isSame = JSON.stringify(match) === JSON.stringify(this.latest?.match);
    if (isSame && log.at(-1)?.at === this.latest.log.at(-1)?.at) return;
    this.latest = { match, log };
    this.#onChange();
  }
}

/** Cut short when the tab comes back into sight, or the network comes back. */
async function pause(milliseconds, signal) {
  const woken = new AbortController();
  const wake = () => woken.abort();
  document.addEventListener("visibilitychange", wake, { signal: woken.signal });
  addEventListener("online", wake, { signal: woken.signal });
  await sleep(milliseconds, AbortSignal.any([signal, woken.signal]));
  wake();
}
