import type { CallOptions } from "./client.js";
import type { Documents, Level } from "./game.js";
import type * as api from "./generated/documents.js";

export interface ReadOptions extends CallOptions {
  /** Adds to each legal action the events that it would cause. */
  preview?: boolean;
}

export interface PlayOptions extends ReadOptions {
  /** With it, the move is refused with `version_conflict` if the match has moved on. */
  version?: number | undefined;
  /** Bring your own to be able to repeat the move after this call gives up, or after a reload. */
  idempotencyKey?: string;
}

export interface JoinOptions extends CallOptions {
  name?: string | undefined;
  /** An invitation's code. Without one, you take the first open seat. */
  invite?: string | undefined;
  /** Bring your own, unguessable and of 22 to 128 characters, to be able to repeat the join. */
  token?: string;
}

export interface SeatChanges extends CallOptions {
  name?: string;
  /** The seat's standing orders. An empty list cancels them. */
  auto?: readonly ("forced" | "routine")[];
}

export interface InviteOptions extends CallOptions {
  /** How long the code works. */
  seconds?: number;
  /** Kills every token of the seat but the caller's. */
  revoke?: boolean;
}

export interface ReviewOptions extends CallOptions {
  /** Only this seat's moves. */
  seat?: number;
}

/** What anyone who knows a match's id may do. A seat's token adds that seat's secrets. */
declare class MatchReader<D extends Documents> {
  protected constructor();
  readonly gameId: string;
  /** The match as it is now. Polling is cheap: an unchanged match isn't sent again. */
  read(options?: ReadOptions): Promise<D["Match"]>;
  /**
   * The match as it is, then every change to it, until it ends. Leave the loop, or abort `signal`,
   * to stop sooner.
   *
   * The first update's log holds the entries after version `after`, or none. Lost connections are
   * made again, and no entry is skipped or repeated. A later update with an empty log means that
   * the server lost some changes: start afresh from its match.
   */
  stream(options?: ReadOptions & { after?: number }): AsyncGenerator<D["Update"], void>;
  /** The entries after a version, oldest first: all of them, or the first `limit`. */
  log(options?: CallOptions & { after?: number; limit?: number }): Promise<D["Update"]["log"]>;
  /** The `view`, `to_act` and `standings`, as you could know them at that version. */
  position(version: number, options?: CallOptions): Promise<D["PastPosition"]>;
  /** An SVG of what a spectator saw at that version. */
  positionPicture(version: number, options?: CallOptions): Promise<string>;
  /** The seed and every move, once the match has ended. */
  record(options?: CallOptions): Promise<D["Record"]>;
  /** Each seat's chance to win, and your actions, best first. It needs `allowHints`. */
  evaluation(options?: CallOptions): Promise<D["Evaluation"]>;
  /** An ended match's chart, and each move that had an alternative, beside the best one. */
  review(options?: ReviewOptions): Promise<D["Review"]>;
  /** The same, page by page, since a long match takes the server a while. */
  reviewPages(options?: ReviewOptions & { afterIndex?: number }): AsyncGenerator<D["Review"], void>;
  /** The board's cells as polygons, in the picture's coordinates. */
  layout(options?: CallOptions): Promise<api.Layout>;
  /** An SVG of what a spectator sees. */
  picture(options?: CallOptions): Promise<string>;
  /** The same picture as a PNG. */
  picturePng(options?: CallOptions & { width?: number }): Promise<Blob>;
}
export type { MatchReader };

/** One seat of a match. To come back to it, save `gameId`, `matchId`, `token` and `number`. */
export class SeatClient<D extends Documents = api.AnyGameDocuments> extends MatchReader<D> {
  readonly matchId: string;
  /** The seat's number, from 0. */
  readonly number: number;
  /** Whoever has it sees this seat's cards, and plays for it. */
  readonly token: string;
  /** Plays an action once, however often it must be sent. */
  play(action: D["ActionInput"] | D["Action"], options?: PlayOptions): Promise<D["Update"]>;
  /** Judges an action without playing it. An illegal one is a verdict, not an error. */
  validate(action: D["ActionInput"] | D["Action"], options?: CallOptions): Promise<D["Verdict"]>;
  /** Gives up the seat for good, and ends its streams. The log is empty if an answer was lost. */
  leave(options?: CallOptions): Promise<D["Update"]>;
  /** Forfeits the match. The seat can still watch it, and ask for a rematch. */
  resign(options?: CallOptions): Promise<api.MatchSummary>;
  /** Changes the seat's name, or its standing orders. */
  update(changes: SeatChanges): Promise<api.MatchSummary>;
  /** A `code` that opens this seat once, as on a second device. */
  invite(options?: InviteOptions): Promise<api.Invitation>;
  /** An SVG of a QR code for some text, such as an invitation's link. */
  qrCode(text: string, options?: CallOptions): Promise<string>;
  /** Asks to undo that move and all after it, or agrees to that request. */
  undo(moveVersion: number, options?: CallOptions): Promise<api.MatchSummary>;
  /** Declines the request to undo, or withdraws your own. */
  declineUndo(options?: CallOptions): Promise<api.MatchSummary>;
  /** Your seat in the rematch, which the first caller creates. Its token is the same. */
  rematch(options?: CallOptions): Promise<SeatClient<D>>;
}

/** A match, as a spectator holds it. */
export class MatchClient<D extends Documents = api.AnyGameDocuments> extends MatchReader<D> {
  /** Whoever knows it may watch, and take an open seat. */
  readonly id: string;
  /** Takes one seat, however often the request must be sent. */
  join(options?: JoinOptions): Promise<SeatClient<D>>;
}

/** A match, as its creator or its app holds it. To come back, save `id` and `hostToken`. */
export class HostClient<D extends Documents = api.AnyGameDocuments> extends MatchClient<D> {
  /** Whoever has it may run, abort and delete the match. Null if an app opened it without one. */
  readonly hostToken: string | null;
  /** The tokens that came with a new match, by seat. Null for a seat that is not a `player`. */
  readonly seatTokens: (string | null)[];
  /** The match as it was created, if this object came from `createMatch`. */
  readonly initial: D["Match"] | null;
  /** A `player` seat, whose token came with the new match. */
  seat(number: number): SeatClient<D>;
  /** Starts a waiting match, with bots in the seats that nobody has taken. */
  start(options?: CallOptions & { level?: Level }): Promise<api.MatchSummary>;
  /** Stops the clock. With `handover`, a person's next move restarts it. */
  pause(options?: CallOptions & { handover?: boolean }): Promise<api.MatchSummary>;
  /** Starts the clock again, with the time that was left. */
  resume(options?: CallOptions): Promise<api.MatchSummary>;
  /** Renames a seat. Only the match's app may set `auto` and `playerId`. */
  updateSeat(seat: number, changes: SeatChanges & { playerId?: string }): Promise<api.MatchSummary>;
  /** Removes whoever sits there, as if they had left. */
  removeSeat(seat: number, options?: CallOptions): Promise<api.MatchSummary>;
  /** A `code` that opens a seat once. Only the match's app may ask for one. */
  invite(seat: number, options?: InviteOptions): Promise<api.Invitation>;
  /** An SVG of a QR code for some text, such as the match's link. */
  qrCode(text: string, options?: CallOptions): Promise<string>;
  /** Ends the match without a result. It can still be read. */
  abort(options?: CallOptions): Promise<D["Update"]>;
  /**
   * Removes everything about the match, and succeeds if it is gone already. With `ifUnchanged`, it
   * rejects with `precondition_failed` if the match has changed since your last `read`.
   */
  delete(options?: CallOptions & { ifUnchanged?: boolean }): Promise<void>;
}
