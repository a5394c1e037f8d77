// The one place that sends requests.
//
// A call is `method`, `path`, and optionally `body`, `query`, `headers`, `token`, `accept`, `lang`,
// `signal`, `retry`, and `wait`: how long the server may hold the request on purpose.

import { Connection } from "./connection.js";
import {
  invalidArgument,
  jsonObject,
  mediaType,
  noAnswer,
  refusalIn,
  unexpected,
} from "./errors.js";
import { isTemporary, nextDelay, retryPolicy, sleep } from "./retry.js";
import { baseUrl, headerValue } from "./text.js";

const JSON_TYPE = "application/json";
export const SVG = "image/svg+xml";
export const PNG = "image/png";
export const EVENT_STREAM = "text/event-stream";
export const NO_CONTENT = "*/*";

export class Transport {
  /** The server's clock minus ours, in milliseconds. */
  clockOffset = 0;
  #apiKey;
  #fetch;
  #onConnection;
  #failing = new Set();

  constructor(url, options) {
    const { apiKey, lang, timeout = 30_000, streamTimeout = 45_000, retry, streamRetry } = options;
    if (![timeout, streamTimeout].every((value) => typeof value === "number" && value > 0)) {
      throw invalidArgument("`timeout` and `streamTimeout` must be milliseconds above 0.");
    }
    Object.assign(this, { url: baseUrl(url), lang, timeout, streamTimeout });
    this.retry = retryPolicy(retry, 7);
    this.streamRetry = retryPolicy(streamRetry, 50);
    this.#apiKey = apiKey && headerValue(apiKey, "An API key");
    this.#fetch = options.fetch;
    this.#onConnection = options.onConnection;
  }

  /** The answer's content: a document, an SVG's text, a PNG's Blob, or nothing. */
  async request(call) {
    return (await this.send(call)).content;
  }

  /** A successful answer of the type that the call accepts. Every call is safe to repeat. */
  async send(call) {
    const body = encode(call.body);
    let uncertain = false;
    try {
      for (let failures = 1; ; failures++) {
        try {
          return await this.#sendOnce(call, body);
        } catch (error) {
          call.signal?.throwIfAborted();
          uncertain = error.uncertain ||= uncertain;
          const delay = nextDelay(call.retry ?? this.retry, failures, error);
          this.report(call, error);
          await sleep(delay, call.signal);
        }
      }
    } finally {
      this.report(call, null);
    }
  }

  /** Resolves once the head of a successful answer is in. The caller reads the body. */
  async open(call, connection, body) {
    const send = this.#fetch ?? fetch;
    const sentAt = Date.now();
    const response = await connection.wait(
      send(this.url + call.path + this.#query(call), {
        method: call.method,
        headers: this.#headers(call),
        body,
        signal: connection.signal,
        cache: "no-store",
        redirect: "manual", // A redirect would carry the API key to wherever it points.
      }),
    );
    this.#setClock(response, sentAt);
    if (isWanted(call, response)) return response;
    if (response.status < 400) throw unexpected(response);
    throw refusalIn(response, await connection.wait(response.text()));
  }

  /** Tells `onConnection` when a first call starts to be retried, and when none is any more. */
  report(call, error) {
    const wasConnected = !this.#failing.size;
    if (isTemporary(error)) this.#failing.add(call);
    else this.#failing.delete(call);
    const connected = !this.#failing.size;
    if (connected !== wasConnected) this.#onConnection?.(connected, error);
  }

  async #sendOnce(call, body) {
    const connection = new Connection(this.url, this.timeout + (call.wait ?? 0), call.signal);
    try {
      const response = await this.open(call, connection, body);
      const received = await connection.wait(
        call.accept === PNG ? response.blob() : response.text(),
      );
      if (response.status > 201) return { response };
      const content = call.accept ? received : jsonObject(received);
      // Where a body has no length, broken JSON is the only sign that it was cut short.
      if (content === null) throw noAnswer(this.url);
      return { response, content };
    } finally {
      connection.close();
    }
  }

  #query({ path, query, lang = this.lang }) {
    const all = { ...query, lang: path.startsWith("/v1/games") ? lang : null };
    const given = Object.entries(all).filter(([, value]) => (value ?? false) !== false);
    return given.length ? `?${new URLSearchParams(given)}` : "";
  }

  #headers({ accept = JSON_TYPE, headers, body, token }) {
    return {
      Accept: `${accept}, application/problem+json`,
      ...headers,
      ...(body && { "Content-Type": JSON_TYPE }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(this.#apiKey && { "X-API-Key": this.#apiKey }),
    };
  }

  /**
   * `Date` was stamped between sending and now, and is cut to whole seconds. That bounds the
   * offset, which changes only when it is out of those bounds, so that a countdown doesn't jitter.
   */
  #setClock(response, sentAt) {
    const stamped = Date.parse(response.headers.get("Date"));
    const [least, most] = [stamped - Date.now(), stamped + 1000 - sentAt];
    if (this.clockOffset < least || this.clockOffset > most) {
      this.clockOffset = least + 500;
    }
  }
}

/** Gives options the API's spelling. Their values stay as they are. */
export function fields(options) {
  const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(options).map(([name, v]) => [snakeCase(name), v]));
}

function isWanted({ accept = JSON_TYPE, headers }, response) {
  if (response.status === 204) return accept === NO_CONTENT || accept === EVENT_STREAM;
  if (response.status === 304) return Boolean(headers?.["If-None-Match"]);
  return response.ok && mediaType(response) === accept;
}

function encode(body) {
  try {
    return JSON.stringify(body, (name, value) => {
      // These would be written as null, which the server takes for "not given".
      if (typeof value !== "number" || Number.isFinite(value)) return value;
      throw new TypeError(`\`${name}\` is ${value}`);
    });
  } catch (error) {
    throw invalidArgument(`The request can't be written as JSON: ${error.message}.`);
  }
}
