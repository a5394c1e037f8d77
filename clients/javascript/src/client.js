// One Referee: its catalogue, series, an app's routes and the probes.

import { invalidArgument } from "./errors.js";
import { GameClient } from "./game.js";
import { playerSegment } from "./text.js";
import { fields, NO_CONTENT, Transport } from "./transport.js";

const LONGEST_WAIT_SECONDS = 25;

export class Client {
  #transport;

  constructor(url, options = {}) {
    if (typeof options !== "object") throw invalidArgument("The options must be an object.");
    this.#transport = new Transport(url, options ?? {});
  }

  get url() {
    return this.#transport.url;
  }

  get clockOffset() {
    return this.#transport.clockOffset;
  }

  serverNow() {
    return Date.now() + this.clockOffset;
  }

  game(id) {
    return new GameClient(this.#transport, id);
  }

  async games(options) {
    return (await this.#get("/v1/games", options)).games;
  }

  async scoreSeries(matches, options) {
    return (await this.#post("/v1/series/score", { ...options, matches })).table;
  }

  pairings(players, options) {
    return this.#post("/v1/series/pairings", { ...options, players });
  }

  async *matches({ pageSize, ...options } = {}) {
    let cursor;
    do {
      const page = await this.#get("/v1/matches", { ...options, limit: pageSize, cursor });
      yield* page.matches;
      cursor = page.cursor;
    } while (cursor);
  }

  events(options) {
    return this.#get("/v1/events", options, { wait: 1000 * (options?.wait ?? 0) });
  }

  async *feed({ after, ...options } = {}) {
    const more = { wait: 1000 * LONGEST_WAIT_SECONDS, retry: this.#transport.streamRetry };
    // The first request doesn't wait, so that a wrong URL fails as fast as any other call.
    let page = await this.events({ ...options, after });
    for (;;) {
      const { cursor } = page;
      if (page.events.length) yield page;
      const query = { ...options, after: cursor, wait: LONGEST_WAIT_SECONDS };
      page = await this.#get("/v1/events", query, more);
    }
  }

  async erasePlayer(playerId, { signal } = {}) {
    const path = `/v1/players/${playerSegment(playerId)}`;
    await this.#transport.send({ method: "DELETE", path, accept: NO_CONTENT, signal });
  }

  checkHealth(options) {
    return this.#probe("/healthz", options);
  }

  checkReady(options) {
    return this.#probe("/readyz", options);
  }

  checkStore(options) {
    return this.#probe("/readyz/store", options);
  }

  async #probe(path, options) {
    await this.#get(path, options, { retry: { attempts: 1 } });
  }

  #get(path, { signal, lang, ...query } = {}, more = {}) {
    const call = { method: "GET", path, query: fields(query), signal, lang, ...more };
    return this.#transport.request(call);
  }

  #post(path, { signal, ...body }) {
    return this.#transport.request({ method: "POST", path, body: fields(body), signal });
  }
}
