// When to try again, and after how long. Times are in milliseconds.

import { invalidArgument, RefereeError } from "./errors.js";

const TEMPORARY_STATUSES = [408, 429, 502, 503, 504];

/** Timers fire at once if they are set for longer than this. */
export const LONGEST_TIMER = 2 ** 31 - 1;

export function retryPolicy(given, attempts) {
  const defaults = { attempts, firstDelay: 250, maxDelay: 8000, maxRetryAfter: 60_000 };
  const isObject = given === undefined || typeof given === "object";
  const policy = { ...defaults };
  for (const [name, value = defaults[name]] of Object.entries(given ?? {})) policy[name] = value;
  const isUsable = ([name, value]) => name in defaults && typeof value === "number" && value >= 0;
  if (!isObject || !Object.entries(policy).every(isUsable) || policy.attempts < 1) {
    const names = Object.keys(defaults).join(", ");
    throw invalidArgument(`Retry settings are numbers (${names}), with at least 1 attempt.`);
  }
  return policy;
}

/** How long to wait after so many failures in a row. Throws the last of them to give up. */
export function nextDelay(policy, failures, error) {
  const asked = error?.retryAfter ?? 0;
  if (failures >= policy.attempts || asked > policy.maxRetryAfter || !isTemporary(error)) {
    throw error;
  }
  return asked + backoff(policy, failures);
}

export function backoff({ firstDelay, maxDelay }, failures) {
  const doubled = firstDelay * 2 ** Math.min(failures - 1, 64);
  return Math.min(doubled, maxDelay) * (0.5 + Math.random() / 2);
}

export function isTemporary(error) {
  if (!(error instanceof RefereeError)) return false;
  if (error.status !== null) return TEMPORARY_STATUSES.includes(error.status);
  return error.code === "connection_failed" || error.code === "timeout";
}

export function sleep(milliseconds, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      if (signal?.aborted) reject(signal.reason);
      else resolve();
    };
    const timer = setTimeout(wake, Math.min(milliseconds, LONGEST_TIMER));
    signal?.addEventListener("abort", wake);
  });
}
