import type { Abortable, CallOptions } from "./client.js";
import type * as api from "./generated/documents.js";
import type { HostClient, MatchClient, ReviewOptions, SeatClient } from "./match.js";

/** One game's types, as in `Games["snow-tails"]`. */
export type Documents = { [Name in keyof api.AnyGameDocuments]: unknown } & {
  Update: { match: api.Match; log: api.Entry[] };
};

export type Level = "random" | "easy" | "strong";

export interface NamedOptions extends CallOptions {
  /** The seats' names, for words and pictures. */
  names?: readonly (string | null)[];
}

export interface SetupOptions<D extends Documents> extends CallOptions {
  options?: D["OptionsInput"];
  seed?: string;
  rules?: number;
}

export interface MatchOptions<D extends Documents> extends SetupOptions<D> {
  turnSeconds?: number;
  ttlSeconds?: number;
  /** A seat that times out this many times in a row resigns. */
  forfeitAfter?: number;
  /** The bot that plays for a late or absent seat. */
  standIn?: Level;
  allowUndo?: boolean;
  allowRematch?: boolean;
  allowHints?: boolean;
  /** Only with an app's key. */
  metadata?: Record<string, string>;
  /** Bring your own to be able to repeat an app's creation after a crash. */
  idempotencyKey?: string;
}

/** One game. Methods that take a `state` store nothing, and a state holds every secret. */
export class GameClient<D extends Documents = api.AnyGameDocuments> {
  private constructor();
  readonly id: string;
  /** The game's names, player counts, options, components and refusal codes. */
  describe(options?: CallOptions): Promise<api.About>;
  /** The JSON Schema of the game's `options`. */
  optionsSchema(options?: CallOptions): Promise<Record<string, any>>;

  /** Creates a stored match. With no app, a lost answer leaves a spare match to expire. */
  createMatch(seats: readonly api.SeatRequest[], options?: MatchOptions<D>): Promise<HostClient<D>>;
  /** A match to watch or join. Nothing is sent yet. */
  match(matchId: string): MatchClient<D>;
  /** A match that you created earlier. Its app needs no token. Nothing is sent yet. */
  host(matchId: string, hostToken?: string): HostClient<D>;
  /** Resumes a seat. Without `number`, it reads the match to check the token and learn it. */
  seat(
    matchId: string,
    token: string,
    options?: Abortable & { number?: number },
  ): Promise<SeatClient<D>>;

  /** Sets up a game for you to hold. */
  new(
    playerCount: number,
    options?: SetupOptions<D> & NamedOptions & { withLegalActions?: boolean },
  ): Promise<D["Position"]>;
  /** Judges an action without playing it. An illegal one is a verdict, not an error. */
  validate(
    state: D["StateInput"] | D["State"],
    seat: number,
    action: D["ActionInput"] | D["Action"],
    options?: NamedOptions,
  ): Promise<D["Verdict"]>;
  /** The next position, and the events that led to it with nothing hidden. */
  apply(
    state: D["StateInput"] | D["State"],
    seat: number,
    action: D["ActionInput"] | D["Action"],
    options?: NamedOptions & { withLegalActions?: boolean },
  ): Promise<D["Step"]>;
  /** What one seat, or else every seat, may do. */
  legalActions(
    state: D["StateInput"] | D["State"],
    options?: NamedOptions & { seat?: number; preview?: boolean },
  ): Promise<D["LegalMove"][]>;
  /** The state as one seat, or else a spectator, may know it. */
  view(
    state: D["StateInput"] | D["State"],
    options?: CallOptions & { seat?: number },
  ): Promise<D["View"]>;
  /** The result, if there is one yet, and the standings. */
  score(state: D["StateInput"] | D["State"], options?: CallOptions): Promise<api.Score>;
  /** Where a Record leads. An illegal move rejects with its `moveIndex`. */
  replay(record: D["Record"], options?: NamedOptions): Promise<D["Position"]>;
  /** Where some moves lead from a state. */
  replayFrom(
    state: D["StateInput"] | D["State"],
    moves: readonly (D["MoveInput"] | D["Move"])[],
    options?: NamedOptions,
  ): Promise<D["Position"]>;
  /** A bot's move, decided from the seat's view alone. */
  suggest(
    state: D["StateInput"] | D["State"],
    seat: number,
    options?: CallOptions & { level?: Level },
  ): Promise<D["Move"]>;
  /** Each seat's chance to win, and one seat's actions, best first, from what it may know. */
  evaluate(
    state: D["StateInput"] | D["State"],
    options?: NamedOptions & { seat?: number },
  ): Promise<D["Evaluation"]>;
  /** A Record's chart, and each move that had an alternative, beside the best one. */
  review(record: D["Record"], options?: ReviewOptions & NamedOptions): Promise<D["Review"]>;
  /** The same, page by page, since a long game takes the server a while. */
  reviewPages(
    record: D["Record"],
    options?: ReviewOptions & NamedOptions & { afterIndex?: number },
  ): AsyncGenerator<D["Review"], void>;
  /** The board's cells as polygons, in the picture's coordinates. */
  layout(state: D["StateInput"] | D["State"], options?: CallOptions): Promise<api.Layout>;
  /** An SVG of what a spectator sees. */
  picture(state: D["StateInput"] | D["State"], options?: NamedOptions): Promise<string>;
  /** The same picture as a PNG. */
  picturePng(
    state: D["StateInput"] | D["State"],
    options?: NamedOptions & { width?: number },
  ): Promise<Blob>;
}
