// One game: its stateless routes, and the way to its stored matches.

import { invalidArgument } from "./errors.js";
import { MatchRoutes } from "./match-routes.js";
import { HostClient, MatchClient, SeatClient } from "./match.js";
import { reviewPages, wholeReview } from "./pages.js";
import { headerValue, pathSegment, randomText, wholeNumber } from "./text.js";
import { fields, PNG, SVG } from "./transport.js";

export class GameClient {
  #transport;
  #id;

  constructor(transport, id) {
    this.#transport = transport;
    this.#id = pathSegment(id, "A game's id");
  }

  get id() {
    return this.#id;
  }

  describe(options) {
    return this.#get("", options);
  }

  optionsSchema(options) {
    return this.#get("/options", options);
  }

  async createMatch(seats, { idempotencyKey, ...options } = {}) {
    // Only an app's key makes use of it, and the client can't tell what kind of key it has.
    const key = headerValue(idempotencyKey ?? randomText(), "An idempotency key");
    const headers = { "Idempotency-Key": key };
    const created = await this.#post("matches", { ...options, seats }, { headers });
    return new HostClient(this.#transport, this.#id, created.match.id, created.host_token, created);
  }

  match(matchId) {
    return new MatchClient(new MatchRoutes(this.#transport, this.#id, matchId));
  }

  host(matchId, hostToken) {
    const token = hostToken === undefined ? null : headerValue(hostToken, "A token");
    return new HostClient(this.#transport, this.#id, matchId, token);
  }

  async seat(matchId, token, { number, signal } = {}) {
    const place = [this.#transport, this.#id, matchId, headerValue(token, "A token")];
    const seat = number ?? (await new MatchRoutes(...place).read({ signal })).you;
    if (seat === null) {
      throw invalidArgument(
        "This token plays no seat. For the host's token, use `host`." +
          " For a seat that has resigned, give its `number`.",
      );
    }
    return new SeatClient(...place, wholeNumber(seat, "A seat"));
  }

  new(playerCount, options) {
    return this.#post("new", { ...options, playerCount });
  }

  validate(state, seat, action, options) {
    return this.#post("validate", { ...options, state, seat, action });
  }

  apply(state, seat, action, options) {
    return this.#post("apply", { ...options, state, seat, action });
  }

  async legalActions(state, options) {
    return (await this.#post("legal-actions", { ...options, state })).legal_actions;
  }

  async view(state, options) {
    return (await this.#post("view", { ...options, state })).view;
  }

  score(state, options) {
    return this.#post("score", { ...options, state });
  }

  replay(record, options) {
    return this.#post("replay", { ...record, ...options });
  }

  replayFrom(state, moves, options) {
    return this.#post("replay", { ...options, state, moves });
  }

  suggest(state, seat, options) {
    return this.#post("suggest", { ...options, state, seat });
  }

  evaluate(state, options) {
    return this.#post("evaluate", { ...options, state });
  }

  review(record, options) {
    return wholeReview(this.reviewPages(record, options));
  }

  reviewPages(record, { seat, afterIndex, ...options } = {}) {
    return reviewPages(afterIndex, (after) =>
      this.#post("review", { ...record, ...options }, { query: { seat, after_index: after } }),
    );
  }

  layout(state, options) {
    return this.#post("layout", { ...options, state });
  }

  picture(state, options) {
    return this.#post("picture", { ...options, state }, { accept: SVG });
  }

  picturePng(state, { width, ...options } = {}) {
    return this.#post("picture.png", { ...options, state }, { accept: PNG, query: { width } });
  }

  #get(route, { signal, lang } = {}) {
    const path = `/v1/games/${this.#id}${route}`;
    return this.#transport.request({ method: "GET", path, signal, lang });
  }

  #post(route, { signal, lang, ...body }, more) {
    const path = `/v1/games/${this.#id}/${route}`;
    const call = { method: "POST", path, body: fields(body), signal, lang, ...more };
    return this.#transport.request(call);
  }
}
