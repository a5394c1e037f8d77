import type { FieldError } from "./generated/documents.js";

/** Every failure but an aborted `signal`, which rejects with the signal's own reason. */
export class RefereeError extends Error {
  constructor(code: string, detail: string);
  /**
   * A stable name for what went wrong. It is the problem's `code`, such as the rule that an illegal
   * action breaks, or one of the client's own: `connection_failed`, `timeout`,
   * `untrusted_certificate`, `unexpected_answer`, `invalid_argument` and `invalid_webhook`.
   */
  code: string;
  /** Why, in a sentence for people. It may change. */
  detail: string;
  /** The answer's HTTP status, if there was an answer. */
  status: number | null;
  /** The milliseconds that the answer asked the caller to wait. */
  retryAfter: number | null;
  /** Finds the request in the server's log. */
  requestId: string | null;
  /** True if an attempt may have taken effect unseen, as when its answer was lost. */
  uncertain: boolean;
  /** The fields at fault, with `invalid_request` and `invalid_state`. */
  errors: FieldError[];
  /** Which move of a replay was illegal, from 0. */
  moveIndex: number | null;
}
