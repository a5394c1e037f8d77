// One match's routes, called with one token, and what the holder of that token has done so far.

import { Stream } from "./stream.js";
import { pathSegment } from "./text.js";
import { EVENT_STREAM, fields } from "./transport.js";

export class MatchRoutes {
  /** The latest move that was answered. After a failover, two may share a version. */
  played = { version: 0 };
  hasLeft = false;
  #lastRead = null;

  constructor(transport, gameId, matchId, token) {
    Object.assign(this, { transport, gameId, token });
    this.matchId = pathSegment(matchId, "A match's id");
  }

  /** The ETag of the latest `read`. */
  get lastTag() {
    return this.#lastRead?.tag;
  }

  /** The options, but for `signal` and `lang`, are the query. */
  get(path, options, more) {
    return this.transport.request(this.#call("GET", path, options, more));
  }

  /** The options, but for `signal` and `lang`, are the body. */
  post(path, options, more) {
    return this.transport.request(this.#call("POST", path, options, more));
  }

  /** For the routes that answer with a summary. */
  async change(method, path, options) {
    return (await this.transport.request(this.#call(method, path, options))).match;
  }

  async read(options) {
    const call = this.#call("GET", "", options);
    const variant = JSON.stringify([call.query, call.lang]);
    const known = this.#lastRead?.variant === variant ? this.#lastRead : null;
    const headers = known && { "If-None-Match": known.tag };
    const { response, content } = await this.transport.send({ ...call, headers });
    if (response.status === 304) return structuredClone(known.match);
    const tag = response.headers.get("ETag");
    this.#lastRead = tag && { tag, variant, match: structuredClone(content) };
    return content;
  }

  async *stream({ after, ...options } = {}) {
    const call = this.#call("GET", "/stream", options, { accept: EVENT_STREAM });
    const reader = { after, played: () => this.played, read: () => this.read(options) };
    try {
      yield* new Stream(this.transport, call, reader).updates();
    } catch (error) {
      if (error?.code !== "unauthorized" || !this.hasLeft) throw error;
    }
  }

  #call(method, route, { signal, lang, ...given } = {}, more = {}) {
    const path = `/v1/games/${this.gameId}/matches/${this.matchId}${route}`;
    const place = method === "POST" || method === "PATCH" ? "body" : "query";
    return { method, path, [place]: fields(given), token: this.token, signal, lang, ...more };
  }
}
