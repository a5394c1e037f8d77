// The one service that an element talks to, through the JavaScript client.

import { Client, RefereeError } from "../client.js";
import { Storage } from "./storage.js";

const FOR_EVER = { attempts: Infinity, maxDelay: 4000, maxRetryAfter: Infinity };
const ONCE = { attempts: 1 };
const A_FEW_TIMES = { attempts: 3, maxRetryAfter: 2000 };
const SENDABLE = /^[ -~]*$/;

export class Service {
  /** Repeats a request until the service answers, and says meanwhile that the connection is lost. */
  patient;
  /** Gives up at the first failure, for what the table can do without. */
  hasty;
  #app;
  #givenKey;
  #lang;
  #games;

  constructor(app, api, apiKey) {
    this.#app = app;
    this.#givenKey = apiKey;
    this.url = new URL(api.replace(/\/*$/, "/"), location.href).href;
    this.storage = new Storage(this.url);
  }

  speak(lang) {
    if (lang === this.#lang) return;
    this.#lang = lang;
    this.#games = null;
    const onConnection = (isConnected) => {
      this.#app.isConnected = isConnected;
      this.#app.redraw();
    };
    this.patient = new Client(this.url, { lang, retry: FOR_EVER, onConnection });
    this.hasty = new Client(this.url, { lang, retry: ONCE, streamRetry: ONCE });
  }

  /** Deadlines are in the server's time, and this device's clock may be far from it. */
  now() {
    return this.patient.serverNow();
  }

  async catalogue(signal) {
    try {
      return (this.#games ??= await this.#client().games({ signal }));
    } catch (error) {
      const message = this.#app.t("No Referee service answers at {url}", { url: this.url });
      throw new Error(message, { cause: error });
    }
  }

  /** For new matches and stateless calls. It asks for a key only once the server has asked for one. */
  async withKey(call) {
    const { t } = this.#app;
    for (;;) {
      const key = this.storage.apiKey.read() ?? this.#givenKey;
      try {
        return await call(this.#client(key));
      } catch (error) {
        if (error.code !== "unauthorized") throw error;
        const needed = t("This server needs an API key for that.");
        const typed = await this.#askForKey(key ? t("The server doesn't know that key.") : needed);
        if (!typed) throw new Error(needed, { cause: error });
        this.storage.apiKey.write(typed);
      }
    }
  }

  #client(apiKey) {
    return new Client(this.url, { lang: this.#lang, apiKey, retry: A_FEW_TIMES });
  }

  async #askForKey(reason) {
    const { t, dialogs } = this.#app;
    const question = { reason, label: t("API key"), type: "password", autocomplete: "off" };
    const typed = await dialogs.askForText(t("Enter your key"), question);
    if (!typed || SENDABLE.test(typed)) return typed;
    return this.#askForKey(t("A key has only plain letters, digits and punctuation."));
  }
}

/** What went wrong, for a player. The client's own messages are written for programmers. */
export function explain(error, t) {
  if (!(error instanceof RefereeError)) return error.message;
  if (error.code === "invalid_argument") return t("This link is damaged. Ask for it again.");
  if (error.code === "not_found")
    return t("There is no such match. It has expired or been deleted, or the link is wrong.");
  const isUnanswered = !error.status || error.code === "unexpected_answer";
  return isUnanswered ? t("The server can't be reached.") : error.detail;
}

/** For a token or an id. `crypto.randomUUID` is missing on plain HTTP, as on a home network. */
export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
