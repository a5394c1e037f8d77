import type { RefereeError } from "./errors.js";
import type { GameClient } from "./game.js";
import type * as api from "./generated/documents.js";

export interface Abortable {
  /** Stops the call, its retries included. The call then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface CallOptions extends Abortable {
  /** Replaces the client's `lang` for this call. Null asks for no words. */
  lang?: string | null | undefined;
}

/** How long to keep trying. Times are in milliseconds. */
export interface Retry {
  /** The most tries in a row, the first included. 1 never tries again; `Infinity` always does. */
  attempts?: number;
  /** Before the second try: 250. Each delay doubles, and is cut by up to half at random. */
  firstDelay?: number;
  /** The longest delay: 8,000. */
  maxDelay?: number;
  /** The longest `Retry-After` to wait for: 60,000. A longer one is thrown at once. */
  maxRetryAfter?: number;
}

export interface ClientOptions {
  /** Sent as `X-API-Key`. A page makes it public, so never put an app's key in one. */
  apiKey?: string | undefined;
  /** With it, such as `"fr"`, answers also come in words: labels, prompts and sentences. */
  lang?: string | undefined;
  /** The milliseconds that one attempt waits for an answer's head, and for its body: 30,000. */
  timeout?: number;
  /** For requests, and a stream's first connection: 7 attempts. */
  retry?: Retry;
  /** The milliseconds of silence before a stream reconnects: 45,000, or three heartbeats. */
  streamTimeout?: number;
  /** For a stream that has begun: 50 attempts, or about five minutes of outage. */
  streamRetry?: Retry;
  /** Your own `fetch`, for certificates, proxies or headers. */
  fetch?: typeof fetch;
  /** Called with false when some call starts to be retried, and with true when none is any more. */
  onConnection?: (connected: boolean, error: RefereeError | null) => void;
}

export interface ScoringOptions extends Abortable {
  /** What each rank earns, from the first. */
  points?: readonly number[];
  /** Replaces `points` at tables of these sizes. */
  pointsBySize?: readonly api.PointsForSizeInput[];
  tieBreaks?: readonly ("wins" | "head_to_head")[];
}

export interface PairingOptions extends ScoringOptions {
  tableSize: number;
  /** The matches so far. */
  matches?: readonly api.SeriesMatchInput[];
  method?: "mix" | "swiss";
  seed?: string;
}

export interface ListOptions extends Abortable {
  game?: string;
  status?: api.MatchSummary["status"];
  playerId?: string;
  /** Only the matches in which `playerId` is to act. */
  awaiting?: boolean;
  pageSize?: number;
}

export interface FeedOptions extends Abortable {
  /** A page's `cursor`. Without it, the feed starts at the oldest event that is kept. */
  after?: string | undefined;
  /** The most events in a page. */
  limit?: number;
}

/** The Referee at a URL. In a page, the URL may be relative. */
export class Client {
  constructor(url: string | URL, options?: ClientOptions);
  readonly url: string;
  /** The server's clock minus this device's, in milliseconds, to within about a second. */
  readonly clockOffset: number;
  /** As `Date.now()`, by the server's clock. Compare a `deadline` with this. */
  serverNow(): number;

  /** One game. Write its id as a literal, and its own documents are typed. Nothing is sent. */
  game<Id extends string>(
    id: Id,
  ): GameClient<Id extends keyof api.Games ? api.Games[Id] : api.AnyGameDocuments>;
  /** Describes every game that the server referees. */
  games(options?: CallOptions): Promise<api.About[]>;

  /** The table of a series, best first. `ratings` carries earlier ratings in. */
  scoreSeries(
    matches: readonly api.SeriesMatchInput[],
    options?: ScoringOptions & { ratings?: readonly api.EarlierRatingInput[] },
  ): Promise<api.SeriesRow[]>;
  /** The next round's `tables` and `byes`. */
  pairings(players: readonly string[], options: PairingOptions): Promise<api.Pairings>;

  /** Your app's matches, newest first. Each page is fetched when the loop reaches it. */
  matches(options?: ListOptions): AsyncGenerator<api.MatchSummary, void>;
  /** One page of your app's feed. If it is empty, the server waits up to `wait` seconds. */
  events(options?: FeedOptions & { wait?: number }): Promise<api.EventPage>;
  /** Your app's feed, page by page and without end. Save each `cursor` once its page is handled. */
  feed(options?: FeedOptions): AsyncGenerator<api.EventPage, void>;
  /** Removes a player from your app's live matches, and their name and id from all of them. */
  erasePlayer(playerId: string, options?: Abortable): Promise<void>;

  /** Rejects unless the server's process lives. It asks only once. */
  checkHealth(options?: Abortable): Promise<void>;
  /** Rejects unless the server takes requests. It asks only once. */
  checkReady(options?: Abortable): Promise<void>;
  /** Rejects unless the server's store answers. It asks only once. */
  checkStore(options?: Abortable): Promise<void>;
}
