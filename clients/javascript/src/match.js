// A stored match, as a spectator, its host or a seat holds it.

import { invalidArgument } from "./errors.js";
import { MatchRoutes } from "./match-routes.js";
import { allEntries, reviewPages, wholeReview } from "./pages.js";
import { headerValue, randomText, wholeNumber } from "./text.js";
import { NO_CONTENT, PNG, SVG } from "./transport.js";

const seatPath = (seat) => `/seats/${wholeNumber(seat, "A seat")}`;

/** What anyone who knows a match's id may do. A seat's token adds that seat's secrets. */
class MatchReader {
  #routes;

  constructor(routes) {
    this.#routes = routes;
  }

  get gameId() {
    return this.#routes.gameId;
  }

  read(options) {
    return this.#routes.read(options);
  }

  stream(options) {
    return this.#routes.stream(options);
  }

  log({ after = 0, limit = Infinity, ...options } = {}) {
    return allEntries(after, limit, (page) => this.#routes.get("/log", { ...options, ...page }));
  }

  async position(version, options) {
    return this.#routes.get(`/positions/${wholeNumber(version, "A version")}`, options);
  }

  async positionPicture(version, options) {
    const path = `/positions/${wholeNumber(version, "A version")}/picture.svg`;
    return this.#routes.get(path, options, { accept: SVG });
  }

  record(options) {
    return this.#routes.get("/record", options);
  }

  evaluation(options) {
    return this.#routes.get("/evaluation", options);
  }

  review(options) {
    return wholeReview(this.reviewPages(options));
  }

  reviewPages(options = {}) {
    const readPage = (afterIndex) => this.#routes.get("/review", { ...options, afterIndex });
    return reviewPages(options.afterIndex, readPage);
  }

  layout(options) {
    return this.#routes.get("/layout", options);
  }

  picture(options) {
    return this.#routes.get("/picture.svg", options, { accept: SVG });
  }

  picturePng(options) {
    return this.#routes.get("/picture.png", options, { accept: PNG });
  }
}

export class SeatClient extends MatchReader {
  #routes;
  #number;

  constructor(transport, gameId, matchId, token, number) {
    const routes = new MatchRoutes(transport, gameId, matchId, token);
    super(routes);
    this.#routes = routes;
    this.#number = number;
  }

  get matchId() {
    return this.#routes.matchId;
  }

  get number() {
    return this.#number;
  }

  get token() {
    return this.#routes.token;
  }

  async play(action, { preview, idempotencyKey, ...options } = {}) {
    const key = headerValue(idempotencyKey ?? randomText(), "An idempotency key");
    const more = { query: { preview }, headers: { "Idempotency-Key": key } };
    const update = await this.#routes.post("/moves", { ...options, action }, more);
    this.#routes.played = { version: update.match.version };
    return update;
  }

  validate(action, options) {
    return this.#routes.post("/validate", { ...options, action });
  }

  async leave(options) {
    const routes = this.#routes;
    const hadLeft = routes.hasLeft;
    routes.hasLeft = true; // Its streams may hear of it first.
    try {
      return await routes.post("/leave", options);
    } catch (error) {
      // An earlier attempt may have landed, and killed the token. A browser can make one unseen,
      // since it sends a request again by itself when a kept connection breaks.
      if (error?.code === "unauthorized" && !hadLeft) {
        const match = await routes.get("", options, { token: null });
        const { kind, forfeited } = match.seats[this.#number];
        if (error.uncertain || kind !== "player" || forfeited) return { match, log: [] };
      }
      routes.hasLeft = hadLeft;
      throw error;
    }
  }

  resign(options) {
    return this.#routes.change("POST", "/resign", options);
  }

  update(changes) {
    return this.#routes.change("PATCH", seatPath(this.#number), changes);
  }

  invite(options) {
    return this.#routes.post(`${seatPath(this.#number)}/invite`, options);
  }

  qrCode(text, options) {
    return this.#routes.post("/qr-code", { ...options, text }, { accept: SVG });
  }

  undo(moveVersion, options) {
    return this.#routes.change("POST", "/undo", { ...options, moveVersion });
  }

  declineUndo(options) {
    return this.#routes.change("DELETE", "/undo", options);
  }

  async rematch(options) {
    const { match, seat } = await this.#routes.post("/rematch", options);
    return new SeatClient(this.#routes.transport, this.gameId, match.id, this.token, seat);
  }
}

export class MatchClient extends MatchReader {
  #routes;

  constructor(routes) {
    super(routes);
    this.#routes = routes;
  }

  get id() {
    return this.#routes.matchId;
  }

  async join(options) {
    const token = headerValue(options?.token ?? randomText(), "A token");
    const { seat } = await this.#routes.post("/join", { ...options, token }, { token: null });
    return new SeatClient(this.#routes.transport, this.gameId, this.id, token, seat);
  }
}

export class HostClient extends MatchClient {
  #routes;
  #hostToken;
  #seats;

  constructor(transport, gameId, matchId, token, created) {
    // An app's key does more than the host's token, but only in a request that has no token.
    const routes = new MatchRoutes(transport, gameId, matchId, created?.match.owned ? null : token);
    super(routes);
    this.#routes = routes;
    this.#hostToken = token;
    this.#seats = (created?.seat_tokens ?? []).map(
      (own, number) => own && new SeatClient(transport, gameId, matchId, own, number),
    );
    this.initial = created?.match ?? null;
  }

  get hostToken() {
    return this.#hostToken;
  }

  get seatTokens() {
    return this.#seats.map((seat) => seat?.token ?? null);
  }

  seat(number) {
    if (!this.#seats[wholeNumber(number, "A seat")]) {
      throw invalidArgument(
        `Seat ${number} has no token here: only a new match's \`player\` seats have one.` +
          " Take an open seat with `join`, or resume one with `GameClient.seat`.",
      );
    }
    return this.#seats[number];
  }

  start(options) {
    return this.#routes.change("POST", "/start", options);
  }

  pause(options) {
    return this.#routes.change("POST", "/pause", options);
  }

  resume(options) {
    return this.#routes.change("POST", "/resume", options);
  }

  async updateSeat(seat, changes) {
    return this.#routes.change("PATCH", seatPath(seat), changes);
  }

  async removeSeat(seat, options) {
    return this.#routes.change("DELETE", seatPath(seat), options);
  }

  async invite(seat, options) {
    return this.#routes.post(`${seatPath(seat)}/invite`, options);
  }

  qrCode(text, options) {
    return this.#routes.post("/qr-code", { ...options, text }, { accept: SVG });
  }

  abort(options) {
    return this.#routes.post("/abort", options);
  }

  async delete({ ifUnchanged, ...options } = {}) {
    const tag = this.#routes.lastTag;
    if (ifUnchanged && !tag) throw invalidArgument("`ifUnchanged` needs an earlier `read`.");
    const headers = ifUnchanged ? { "If-Match": tag } : {};
    try {
      await this.#routes.get("", options, { method: "DELETE", accept: NO_CONTENT, headers });
    } catch (error) {
      // An earlier attempt may have landed, even one that a browser made unseen.
      if (error?.code !== "not_found") throw error;
    }
  }
}
