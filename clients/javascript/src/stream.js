// Follows a match over as many connections as it takes.

import { Connection } from "./connection.js";
import { jsonObject, noAnswer, unexpected } from "./errors.js";
import { backoff, isTemporary, nextDelay, sleep } from "./retry.js";
import { readEvents } from "./sse.js";

const ENDED = ["finished", "aborted"];

/**
 * `played` gives the reader's latest move, as an object with its `version`. An update from before
 * that move would invite the same move again, so it is held back, and its entries go with the next.
 */
export class Stream {
  #transport;
  #call;
  #after;
  #played;
  #read;
  /** A move that is no longer waited for: the server has shown what came of it. */
  #settled;
  #held = [];
  /** The latest match, as JSON. */
  #latest = null;
  #failures = 0;
  #ended = false;

  constructor(transport, call, { after, played, read }) {
    this.#transport = transport;
    this.#call = call;
    this.#after = after;
    this.#played = played;
    this.#read = read;
    this.#settled = played();
  }

  async *updates() {
    const transport = this.#transport;
    const { signal } = this.#call;
    try {
      for (;;) {
        let delay;
        try {
          yield* this.#followConnection();
          if (this.#ended) return;
          // Every reader of a server that stops would otherwise come back at the same moment.
          delay = backoff(transport.streamRetry, 1);
        } catch (error) {
          signal?.throwIfAborted();
          const policy = this.#latest ? transport.streamRetry : transport.retry;
          delay = nextDelay(policy, ++this.#failures, error);
          transport.report(this.#call, error);
        }
        await sleep(delay, signal);
      }
    } finally {
      transport.report(this.#call, null);
    }
  }

  async *#followConnection() {
    const transport = this.#transport;
    const call = { ...this.#call, query: { ...this.#call.query, after: this.#after } };
    const connection = new Connection(transport.url, transport.streamTimeout, call.signal);
    const playedBefore = this.#played();
    try {
      const response = await transport.open(call, connection);
      if (response.status === 204) yield* this.#end();
      else yield* this.#follow(updatesIn(response, connection), playedBefore);
    } finally {
      connection.close();
    }
  }

  /** The match has ended, and no entry is new. A stream still gives the match as it is. */
  async *#end() {
    yield* this.#passOn({ match: await this.#read(), log: [] });
  }

  async *#follow(received, playedBefore) {
    let first = null;
    while (first === null) first = (await received.next()).value;
    if (!first) throw noAnswer(this.#transport.url);
    this.#failures = 0;
    this.#transport.report(this.#call, null);
    // A new connection opens with the match as it is, even if a failover lost the move.
    const isNews = first.log.length || this.#isBehind() || this.#differs(first.match);
    this.#settled = playedBefore;
    if (isNews) yield* this.#passOn(first);
    while (!this.#ended) {
      const update = await nextOrNothing(received);
      // After a heartbeat, the move's own update is overdue, so we ask again.
      if (update === undefined || (update === null && this.#isBehind())) return;
      if (update?.log.length === 0) this.#settled = this.#played();
      if (update) yield* this.#passOn(update);
    }
  }

  *#passOn(update) {
    const { match, log } = update;
    this.#call.signal?.throwIfAborted();
    this.#after = match.version;
    this.#ended = ENDED.includes(match.status);
    const startsAfresh = !log.length && this.#differs(match);
    this.#held = startsAfresh ? [] : [...this.#held, ...log];
    this.#latest = JSON.stringify(match);
    if (this.#ended || !this.#isBehind()) yield { ...update, log: this.#held.splice(0) };
  }

  #differs(match) {
    return JSON.stringify(match) !== this.#latest;
  }

  #isBehind() {
    const played = this.#played();
    return played !== this.#settled && played.version > (this.#after ?? 0);
  }
}

/** One connection's updates, and null for each heartbeat. */
async function* updatesIn(response, connection) {
  for await (const data of readEvents(response, connection)) {
    const update = data && jsonObject(data);
    if (data !== null && !(update?.match && update.log)) throw unexpected(response);
    yield update;
  }
}

/** However a connection ends, it is for the next one to say if anything is wrong. */
async function nextOrNothing(received) {
  try {
    return (await received.next()).value;
  } catch (error) {
    if (!isTemporary(error)) throw error;
    return undefined;
  }
}
