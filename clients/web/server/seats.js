// The tokens that this screen holds for one match, how it gets them, and the calls that need them.

import { randomText } from "./service.js";
import { MemorySlot, Ticket } from "./storage.js";

const KEPT_INVITATIONS = 8;

export class Seats {
  #service;
  #game;
  #id;
  #signal;
  #ticket;
  /** An element that was given an invitation or a token plays that seat only, whatever else the browser holds. */
  #only = null;

  constructor(service, game, id, signal) {
    this.#service = service;
    this.#game = service.patient.game(game);
    this.#id = id;
    this.#signal = signal;
    this.#ticket = service.storage.ticket(id);
    // A refusal may have been a passing fault, such as a failover, so each visit tries again.
    if (this.#ticket.read().refused.length) this.#ticket.change({ refused: [] });
  }

  /** The seats with a token here, those that have resigned included. */
  get numbers() {
    return this.#ticket.seats.filter((seat) => this.#only?.includes(seat) ?? true);
  }

  get isHost() {
    return Boolean(this.#hostToken);
  }

  /** A page that brings a token keeps it itself, so nothing is stored. */
  async useToken(token) {
    this.#ticket = new Ticket(new MemorySlot());
    const signal = this.#signal;
    const { you, seats } = await this.#game.host(this.#id, token).read({ signal });
    // The token of a seat that has resigned reads as the host's does, but is refused as a host's.
    const resigned = seats.findIndex((seat) => seat.resigned);
    if (you !== null) this.#ticket.setToken(you, token);
    else if (resigned < 0 || (await this.#hosts(token))) this.#ticket.change({ host: token });
    else this.#ticket.setToken(resigned, token);
    if (!this.isHost) this.#only = this.#ticket.seats;
  }

  /** The token is ours, and is stored first, so a code that works once survives a reload. */
  async accept(invite, { exclusively }) {
    if (exclusively) this.#only = [];
    const known = this.#ticket.read().invitations;
    const token = known[invite]?.token ?? randomText();
    let seat = known[invite]?.seat;
    if (seat === undefined) {
      this.#noteInvitation(invite, { token });
      ({ number: seat } = await this.#game
        .match(this.#id)
        .join({ invite, token, signal: this.#signal }));
      this.#ticket.setToken(seat, token);
      this.#noteInvitation(invite, { token, seat });
    }
    this.#only?.push(seat);
  }

  get isJoining() {
    return Boolean(this.#ticket.read().joining);
  }

  /** Takes an open seat. As above, a join that a reload cut short can be repeated. */
  async join(name) {
    const signal = this.#signal;
    const joining = this.#ticket.read().joining ?? { name, token: randomText() };
    this.#ticket.change({ joining });
    try {
      const { number, token } = await this.#game.match(this.#id).join({ ...joining, signal });
      this.#ticket.setToken(number, token);
      this.#only?.push(number);
      return number;
    } finally {
      if (!signal.aborted) this.#ticket.change({ joining: null });
    }
  }

  /** The match as each seat that is still playing here sees it. */
  async read() {
    const read = async (seat) => {
      try {
        return await this.as(seat, (client, signal) => client.read({ preview: true, signal }));
      } catch (error) {
        if (error.code !== "unauthorized") throw error;
        this.#ticket.change({ refused: [...this.#ticket.read().refused, seat] });
        return null;
      }
    };
    const readings = await Promise.all(this.numbers.map(read));
    return readings.filter((reading) => reading && reading.you !== null);
  }

  /** Runs `call(client, signal)` with a seat's token. */
  async as(seat, call, game = this.#game) {
    const token = this.#ticket.read().tokens[seat];
    return call(await game.seat(this.#id, token, { number: seat }), this.#signal);
  }

  asHost(call) {
    return call(this.#game.host(this.#id, this.#hostToken), this.#signal);
  }

  asAnyone(call) {
    return this.isHost ? this.asHost(call) : this.as(this.numbers[0], call);
  }

  /** Stops or restarts the clock around the passing of this screen. Only the host may stop a clock. */
  async handOver(isDone) {
    if (!this.isHost) return;
    await this.asHost((host, signal) =>
      isDone ? host.resume({ signal }) : host.pause({ handover: true, signal }),
    );
  }

  async leave(seat) {
    await this.as(seat, (client, signal) => client.leave({ signal }));
    this.forget(seat);
  }

  forget(seat) {
    this.#ticket.setToken(seat, null);
  }

  /**
   * Takes every seat at this screen into the rematch, and resolves to its `id`. An element that plays
   * one given seat gets its `token` back, to use as it used the first.
   */
  async rematch() {
    let next;
    for (const seat of this.numbers) {
      next = await this.as(seat, (client, signal) => client.rematch({ signal }));
      if (this.#only) return { id: next.matchId, token: next.token };
      const ticket = this.#service.storage.ticket(next.matchId);
      ticket.setToken(next.number, next.token);
      if (this.isHost) ticket.change({ host: this.#hostToken });
    }
    return { id: next.matchId };
  }

  /** Gives, once, the seats for which release 1.0.0 stored "ask me only about setbacks". */
  takeOldPreferences() {
    const { preferences } = this.#ticket.read();
    if (!preferences) return [];
    this.#ticket.change({ preferences: undefined });
    return this.numbers.filter((seat) => preferences[seat]?.onlySetbacks);
  }

  note(match) {
    this.#ticket.note(match);
  }

  get #hostToken() {
    return this.#only ? null : this.#ticket.read().host;
  }

  /** Starting a match that has already started changes nothing, and only the host may ask for it. */
  async #hosts(token) {
    const starting = this.#game.host(this.#id, token).start({ signal: this.#signal });
    return (await starting.catch((error) => error)).code !== "forbidden";
  }

  #noteInvitation(code, invitation) {
    const all = Object.entries({ ...this.#ticket.read().invitations, [code]: invitation });
    this.#ticket.change({ invitations: Object.fromEntries(all.slice(-KEPT_INVITATIONS)) });
  }
}
