// The first screen: the catalogue's games, and this browser's matches as they stand now.

import { coverOf } from "../games/load.js";
import { h } from "../lib/dom.js";
import { sleep } from "../lib/time.js";
import { button } from "../lib/widgets.js";
import { hasEnded } from "../server/feed.js";

const ENDED_LISTED = 12;
const CHECK_MILLISECONDS = 20_000;

export class Home {
  #app;
  #games;
  #signal;
  /** By match id, what the latest check found: "current", "gone" or "unreachable". */
  #checks = new Map();

  constructor(app, games, signal) {
    this.#app = app;
    this.#games = games;
    this.#signal = signal;
  }

  async open() {
    while (!this.#signal.aborted) {
      const unfinished = this.#matches().filter(({ summary }) => !hasEnded(summary));
      if (!document.hidden) await Promise.all(unfinished.map((each) => this.#check(each)));
      await sleep(CHECK_MILLISECONDS, this.#signal);
    }
  }

  view() {
    const { t } = this.#app;
    const matches = this.#matches();
    // A match that a check finds to have ended keeps its place.
    const ongoing = matches.filter(
      ({ summary }) => !hasEnded(summary) || this.#checks.has(summary.id),
    );
    const past = matches.filter((each) => !ongoing.includes(each)).slice(0, ENDED_LISTED);
    return h(
      "div.home",
      h("h1", t("What shall we play?")),
      h("p.lead", t("Play against bots, pass one screen around, or send your friends a link.")),
      this.#list(t("Your matches"), ongoing),
      h(
        "ul.games",
        this.#games.map((about) => this.#card(about)),
      ),
      this.#list(t("Past matches"), past),
    );
  }

  #list(title, matches) {
    const rows = matches.map((each) => this.#row(each));
    return rows.length > 0 && h("section.matches", { key: title }, h("h2", title), h("ul", rows));
  }

  /** Others may have kept a match alive, so only one that has ended is thrown away when it expires. */
  #matches() {
    const { service } = this.#app;
    const found = [];
    for (const ticket of service.storage.tickets()) {
      const { summary } = ticket.read();
      const about = this.#games.find(({ id }) => id === summary?.game);
      if (!about) continue;
      if (hasEnded(summary) && Date.parse(summary.expires_at) < service.now()) ticket.discard();
      else found.push({ ticket, summary, about });
    }
    return found.sort((a, b) => b.summary.seen - a.summary.seen);
  }

  async #check({ ticket, summary: { game, id } }) {
    const match = this.#app.service.hasty.game(game).match(id);
    try {
      ticket.note(await match.read({ signal: this.#signal }));
      this.#checks.set(id, "current");
    } catch (error) {
      this.#checks.set(id, error.code === "not_found" ? "gone" : "unreachable");
    }
    this.#app.redraw();
  }

  #card(about) {
    return h(
      "li.sheet",
      cover(about),
      h("h2", this.#app.link({ game: about.id }, "", about.name)),
      h("p", about.summary),
      h("small", credits(about, this.#app.t)),
    );
  }

  #row({ ticket, summary, about }) {
    const { t, redraw } = this.#app;
    const { id, game, seats, seen } = summary;
    const [status, isOurs] = this.#status(summary, ticket.seats);
    const forget = () => {
      ticket.discard();
      redraw();
    };
    const parts = [
      h("strong", about.name),
      h("span", t.list(seats.map(t.seatName))),
      h("time", { datetime: new Date(seen).toISOString() }, t.date(seen)),
      h("small.tag", { "data-ours": Boolean(isOurs) }, status),
    ];
    return h(
      "li",
      { key: id },
      this.#app.link({ game, match: id }, ".sheet", parts),
      this.#checks.get(id) === "gone" && button(t("Remove"), forget),
    );
  }

  #status({ id, status, seats, to_act }, ownSeats) {
    const { t } = this.#app;
    if (status === "finished") return [t("Finished")];
    if (status === "aborted") return [t("Stopped")];
    const check = this.#checks.get(id);
    if (check === "gone") return [t("No longer on the server")];
    if (check !== "current") return [check ? t("Could not be checked") : t("Checking…")];
    if (status === "waiting") return [t("Waiting for players")];
    const isOurs = to_act.some((seat) => ownSeats.includes(seat) && !seats[seat].forfeited);
    if (isOurs && ownSeats.length === 1) return [t("Your turn"), true];
    const names = t.list(to_act.map((seat) => t.seatName(seats[seat], seat)));
    return [t("To play: {names}", { names }), isOurs];
  }
}

export function cover({ id }) {
  const src = coverOf(id);
  return h("div.cover", src && h("img", { src, alt: "" }));
}

export function credits({ player_counts: counts, authors }, t) {
  const range = [...new Set([counts[0], counts.at(-1)])].join("–");
  const by = authors.length > 0 && t("by {authors}", { authors: t.list(authors) });
  return [t("{range} players", { range }), by].filter(Boolean).join(" · ");
}
