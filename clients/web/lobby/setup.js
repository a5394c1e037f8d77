// The form for a new match. It starts from the last one that was filled in for the game.

import { loadGame } from "../games/load.js";
import { h } from "../lib/dom.js";
import { checkbox, field, problem, select } from "../lib/widgets.js";
import { helpButton } from "../table/help.js";
import { preferredOrders } from "../table/orders.js";
import { cover, credits } from "./home.js";
import { Options } from "./options.js";
import { newSeat, seatsForm, wantedSeat } from "./seats.js";

export class Setup {
  #app;
  #about;
  #signal;
  #game;
  #plan;
  #options;
  #seed = "";
  #fault = "";
  #isSending = false;

  constructor(app, about, signal) {
    this.#app = app;
    this.#about = about;
    this.#signal = signal;
    this.#plan = firstPlan(about, app.service.storage);
    this.title = about.name;
  }

  async open() {
    const [app, about, signal, plan] = [this.#app, this.#about, this.#signal, this.#plan];
    const [game, schema] = await Promise.all([
      loadGame(about.id),
      app.service.patient.game(about.id).optionsSchema({ signal }),
    ]);
    this.#game = game;
    this.#options = new Options({ app, about, game, schema, plan, onChange: this.#save, signal });
    this.#options.draw();
    app.redraw();
  }

  tools() {
    return helpButton(this.#app, this.#about);
  }

  view() {
    if (!this.#options) return null;
    const { t, guard } = this.#app;
    const about = this.#about;
    const seats = seatsForm(this.#plan.seats, about.player_counts, this.#save, t);
    const start = h("button.primary.large", { disabled: this.#isSending }, t("Start the match"));
    const words = [h("h1", about.name), h("p", about.summary), h("small", credits(about, t))];
    return h(
      "div.setup",
      h("section.sheet", cover(about), words),
      h(
        "form.sheet",
        { onsubmit: (event) => this.#submit(event) },
        h("fieldset", h("legend", t("Who is playing?")), seats),
        h(
          "fieldset.options",
          h("legend", t("Options")),
          this.#options.choiceFields(),
          this.#clock(),
        ),
        this.#permissions(),
        this.#options.ownComponents(),
        h("details", h("summary", t("Advanced")), this.#seedField()),
        problem(this.#fault),
        h("div.stack", guard.zone("start", this), start),
      ),
    );
  }

  #save = () => {
    this.#fault = "";
    this.#app.service.storage.setup(this.#about.id).write(this.#plan);
    this.#app.redraw();
  };

  #setter(name) {
    return (value) => {
      this.#plan[name] = value;
      this.#save();
    };
  }

  #clock() {
    const { t } = this.#app;
    const clocks = [
      [0, t("No clock")],
      [30, t("30 seconds")],
      [60, t("1 minute")],
      [300, t("5 minutes")],
      [86_400, t("1 day")],
    ];
    const hint = t("The time for each decision. When it runs out, a bot decides.");
    return field(t("Clock"), select(clocks, this.#plan.clock, this.#setter("clock")), hint);
  }

  #permissions() {
    const { t } = this.#app;
    const { undo, hints } = this.#plan;
    return h(
      "div",
      checkbox(t("Allow undoing a move, if everyone agrees"), undo, this.#setter("undo")),
      checkbox(t("Allow hints"), hints, this.#setter("hints")),
    );
  }

  #seedField() {
    const { t } = this.#app;
    const oninput = ({ target }) => (this.#seed = target.value);
    const hint = t("The same seed deals the same game. Whoever knows it knows every hand.");
    return field(t("Seed"), h("input", { maxlength: 128, oninput }), hint);
  }

  async #submit(event) {
    event.preventDefault();
    this.#isSending = true;
    this.#save();
    try {
      this.#app.go({ game: this.#about.id, match: await this.#create() });
    } catch (error) {
      this.#fault = this.#options.explain(error);
      this.#isSending = false;
      this.#app.redraw();
    }
  }

  /** Resolves to the new match's id, once its tokens are stored. */
  async #create() {
    const { service } = this.#app;
    const { id } = this.#about;
    const { seats, clock, undo, hints } = this.#plan;
    const auto = preferredOrders(service.storage, id, this.#game);
    const wanted = seats.map((seat) => wantedSeat(seat, auto));
    const host = await service.withKey((client) =>
      client.game(id).createMatch(wanted, {
        options: this.#options.wanted,
        turnSeconds: clock || null,
        seed: this.#seed.trim() || null,
        allowUndo: undo,
        allowHints: hints,
        allowRematch: true,
        signal: this.#signal,
      }),
    );
    const tokens = Object.fromEntries([...host.seatTokens.entries()].filter(([, own]) => own));
    const ticket = service.storage.ticket(host.id);
    ticket.change({ tokens, host: host.hostToken });
    ticket.note(host.initial);
    const name = wanted.find(({ kind }) => kind === "player")?.name;
    if (name) service.storage.name.write(name);
    return host.id;
  }
}

function firstPlan({ id, player_counts: [fewest] }, storage) {
  const rivals = Array.from({ length: fewest - 1 }, () => newSeat());
  const seats = [newSeat("player", storage.name.read() ?? ""), ...rivals];
  const { options, ...stored } = storage.setup(id).read() ?? {};
  return { seats, values: readOldOptions(options), clock: 0, undo: true, hints: false, ...stored };
}

/** Release 1.0.0 stored each option as JSON text, and "" for the default. */
function readOldOptions(options = {}) {
  const parse = ([name, text]) => {
    try {
      return [[name, JSON.parse(text)]];
    } catch {
      return [];
    }
  };
  return Object.fromEntries(Object.entries(options).flatMap(parse));
}
