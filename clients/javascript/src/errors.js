// The client's one error, and how an answer or a failed connection becomes one.

export class RefereeError extends Error {
  name = "RefereeError";
  status = null;
  retryAfter = null;
  requestId = null;
  uncertain = false;
  errors = [];
  moveIndex = null;

  constructor(code, detail, { cause, ...fields } = {}) {
    super(detail, cause ? { cause } : {});
    Object.assign(this, { code, detail }, fields);
  }
}

export const invalidArgument = (detail) => new RefereeError("invalid_argument", detail);

export function mediaType(response) {
  return (response.headers.get("Content-Type") ?? "").split(";")[0].trim().toLowerCase();
}

/** The JSON object in a text, or null if it holds anything else. */
export function jsonObject(text) {
  try {
    const found = JSON.parse(text);
    return found && typeof found === "object" && !Array.isArray(found) ? found : null;
  } catch {
    return null;
  }
}

export function refusalIn(response, text) {
  const { code, detail, errors = [], move_index: moveIndex = null } = jsonObject(text) ?? {};
  const isProblem = mediaType(response) === "application/problem+json";
  if (!isProblem || typeof code !== "string" || typeof detail !== "string") {
    return unexpected(response);
  }
  const uncertain = code === "store_unavailable" || code === "internal_error";
  return new RefereeError(code, detail, { ...headOf(response), errors, moveIndex, uncertain });
}

/** The body is left out, since some error pages repeat the request's headers. */
export function unexpected(response) {
  const { status } = response;
  // A browser hides a redirect's status, and shows 0.
  const isRedirect = status === 0 || (status >= 300 && status < 400);
  const advice = isRedirect
    ? "Redirects are not followed: give the client the final URL."
    : "Check the URL, and any proxy in front of the server.";
  const what = `${status}, ${mediaType(response).slice(0, 60) || "no content type"}`;
  return new RefereeError("unexpected_answer", `The answer (${what}) isn't Referee's. ${advice}`, {
    ...headOf(response),
    uncertain: response.ok || status >= 500,
  });
}

/** Node.js says why a connection failed, in its error's `cause`. Browsers don't. */
export function noAnswer(url, cause) {
  const { code = "", message = cause?.message ?? "the answer was cut short" } = cause?.cause ?? {};
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    const detail = `${url} can't be trusted: ${message}.`;
    return new RefereeError("untrusted_certificate", detail, { cause });
  }
  const uncertain = !/ECONNREFUSED|ENOTFOUND|EAI_AGAIN|CONNECT_TIMEOUT/.test(code);
  const detail = `The connection to ${url} failed: ${message || code}.`;
  return new RefereeError("connection_failed", detail, { cause, uncertain });
}

export function timedOut(url) {
  return new RefereeError("timeout", `${url} didn't answer in time.`, { uncertain: true });
}

function headOf({ status, headers }) {
  return { status, requestId: headers.get("X-Request-Id"), retryAfter: retryAfter(headers) };
}

/** A date is measured from the answer's own `Date`, since the caller's clock may be wrong. */
function retryAfter(headers) {
  const asked = headers.get("Retry-After")?.trim() ?? "";
  if (/^\d+$/.test(asked)) return asked * 1000;
  const until = /[a-z]/i.test(asked) ? Date.parse(asked) : NaN;
  return until ? Math.max(until - (Date.parse(headers.get("Date")) || Date.now()), 0) : null;
}
