// Checks the caller's text before it goes into a URL or a header. No message repeats it.

import { invalidArgument } from "./errors.js";

/** In a page, a URL may be relative to it. */
export function baseUrl(given) {
  const text = trim(given instanceof URL ? given.href : given, "The URL");
  const url = parseUrl(text);
  if (!/^https?:$/.test(url?.protocol) || /[?#\s]/.test(text) || url.hostname.includes("..")) {
    throw invalidArgument("The URL must look like `https://host` or `http://host:8000/path`.");
  }
  if (url.username || url.password) {
    throw invalidArgument("The URL can't hold a password: tokens need `Authorization`.");
  }
  return (url.origin + url.pathname).replace(/\/+$/, "");
}

/** Quoting is not enough: servers route on `%2F` as on `/`, and `fetch` resolves `..`. */
export function pathSegment(given, what) {
  const text = trim(given, what);
  if (/^\.*$|[/\\\p{C}]/u.test(text)) {
    throw invalidArgument(`${what} can't be empty, or hold a slash or a control character.`);
  }
  return encodeURIComponent(text);
}

/** An app's own id is sent exactly as it is, with its spaces and slashes. */
export function playerSegment(id) {
  if (typeof id !== "string" || /^\.{0,2}$|\p{Cs}/u.test(id)) {
    throw invalidArgument("A player's id must be a string, and can't be empty, `.` or `..`.");
  }
  return encodeURIComponent(id);
}

export function wholeNumber(value, what) {
  if (!Number.isSafeInteger(value) || value < 0) {
    throw invalidArgument(`${what} must be a whole number, 0 or more.`);
  }
  return value;
}

export function headerValue(given, what) {
  const text = trim(given, what);
  if (!/^[ -~]+$/.test(text))
    throw invalidArgument(`${what} must be printable ASCII, and not empty.`);
  return text;
}

/** 192 random bits. `crypto.randomUUID` is missing from pages on plain HTTP. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function parseUrl(text) {
  try {
    return new URL(text, globalThis.location?.href);
  } catch {
    return null;
  }
}

/** Text that was pasted or read from a file brings spaces, a line end or a BOM. */
function trim(text, what) {
  if (typeof text !== "string") throw invalidArgument(`${what} must be a string.`);
  return text.trim();
}
