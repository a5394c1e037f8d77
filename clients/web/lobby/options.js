// A game's options as form fields, built from the catalogue and the options' schema alone.

import { humane } from "../i18n/translate.js";
import { h, parseSvg } from "../lib/dom.js";
import { sleep } from "../lib/time.js";
import { checkbox, field, problem, select } from "../lib/widgets.js";
import { explain } from "../server/service.js";
import { SchemaForm } from "./schema-form.js";

const TYPING_PAUSE = 300;
const OWN = { own: true };

export class Options {
  #app;
  #about;
  #plan;
  #onChange;
  #signal;
  #form;
  #schemas;
  #term;
  #drawing = new AbortController();
  #preview = {};

  /** It edits `plan.values`, which holds each option that differs from its default. */
  constructor({ app, about, game, schema, plan, onChange, signal }) {
    this.#app = app;
    this.#about = about;
    this.#plan = plan;
    this.#onChange = onChange;
    this.#signal = signal;
    const terms = game.terms(app.t);
    this.#term = (code) => (Object.hasOwn(terms, code) ? terms[code] : humane(code));
    this.#form = new SchemaForm(schema, this.#term, app.t);
    this.#schemas = this.#form.variants(schema)[0].properties ?? {};
  }

  get wanted() {
    const { values } = this.#plan;
    const given = this.#about.options.filter(({ name }) => name in values);
    return Object.fromEntries(given.map(({ name }) => [name, values[name]]));
  }

  choiceFields() {
    const offered = this.#about.options.filter(({ choices }) => choices.length);
    return offered.map((option) => this.#choiceField(option));
  }

  /** The options that take a whole component, and the picture of the board that they make. */
  ownComponents() {
    const { t } = this.#app;
    const sections = this.#about.options.map((option) => this.#component(option)).filter(Boolean);
    const { picture, fault, isStale } = this.#preview;
    const shown = { "aria-label": t("Your board"), "aria-busy": Boolean(isStale) };
    const figure = this.#hasOwn && h("figure.drawn", shown, picture, problem(fault));
    const legend = h("legend", t("Make your own"));
    return (
      sections.length > 0 && h("fieldset", legend, h("div.own", figure, h("div.stack", sections)))
    );
  }

  /** Has the service lay out the board, which also finds what is wrong with it. */
  async draw() {
    this.#drawing.abort();
    this.#drawing = new AbortController();
    const signal = AbortSignal.any([this.#signal, this.#drawing.signal]);
    if (!this.#hasOwn) return;
    this.#preview.isStale = true;
    try {
      await sleep(TYPING_PAUSE, signal);
      const text = await this.#withState(this.wanted, signal, (game, state) =>
        game.picture(state, { signal }),
      );
      const picture = parseSvg(text);
      for (const legend of picture.querySelectorAll(".legend")) legend.remove();
      this.#preview = { picture };
    } catch (error) {
      if (signal.aborted) return;
      this.#preview = { picture: this.#preview.picture, fault: this.explain(error) };
    }
    this.#app.redraw();
  }

  /** Gives the request's fields the names that they have in the form. */
  explain(error) {
    const { t } = this.#app;
    const titles = this.#about.options.map((option) => [option.name, this.#title(option)]);
    const names = new Map([["seats", t("Seat")], ["turn_seconds", t("Clock")], ...titles]);
    const place = (path) =>
      path
        .replace(/^options\./, "")
        .replace(/^(seats\[\d+\]).*/, "$1")
        .replace(/[a-z_]+/gi, (name) => names.get(name) ?? this.#term(name))
        .replace(/\[(\d+)\]/g, (_, index) => ` ${Number(index) + 1}`)
        .replaceAll(".", ", ");
    const tell = ({ path, message }) =>
      path ? t("{place}: {message}", { place: place(path), message }) : message;
    return error.errors?.map(tell).join(" ") || explain(error, t);
  }

  get #hasOwn() {
    return this.#about.options.some((option) => this.#isOwn(option));
  }

  #isOwn({ name, choices }) {
    const { values } = this.#plan;
    return name in values && !choices.includes(values[name]);
  }

  #title({ name, title }) {
    return title || this.#term(name);
  }

  /** The schema of a whole component, if the option takes one. */
  #ownSchema({ name, choices }) {
    const schema = this.#schemas[name];
    if (!schema || !choices.length) return schema;
    return this.#form.variants(schema).find(({ type }) => type === "array" || type === "object");
  }

  #set(name, value) {
    if (value === undefined) delete this.#plan.values[name];
    else this.#plan.values[name] = value;
    this.draw();
    this.#onChange();
  }

  #choiceField(option) {
    const { name, description, choices, labels, default: usual } = option;
    const offered = choices.map((value, index) => [value, labels?.[index] ?? this.#term(value)]);
    if (this.#ownSchema(option)) offered.push([OWN, this.#app.t("My own…")]);
    const choose = (value) =>
      value === OWN ? this.#startOwn(option) : this.#set(name, value === usual ? undefined : value);
    const chosen = this.#isOwn(option) ? OWN : (this.#plan.values[name] ?? usual);
    return field(this.#title(option), select(offered, chosen, choose), this.#prose(description));
  }

  /** The catalogue puts names between backticks. They are shown as the form's labels. */
  #prose(text) {
    const label = (name) =>
      this.#title(this.#about.options.find((option) => option.name === name) ?? { name });
    return text.split("`").map((part, index) => (index % 2 ? h("em", label(part)) : part));
  }

  #component(option) {
    const { name, description, choices } = option;
    const [schema, isOwn, title] = [
      this.#ownSchema(option),
      this.#isOwn(option),
      this.#title(option),
    ];
    if (!schema || (choices.length && !isOwn)) return null;
    const toggle = (isWanted) => (isWanted ? this.#startOwn(option) : this.#set(name, undefined));
    const set = (value) => this.#set(name, value ?? null);
    return h(
      "div.component",
      { key: name },
      checkbox(h("b", title), isOwn, toggle),
      h("small", this.#prose(description)),
      isOwn && this.#form.view(schema, this.#plan.values[name], set, [title]),
    );
  }

  /** Starts from the default. Where that depends on other choices, a new game's state shows it. */
  async #startOwn(option) {
    const { name, default: usual, choices } = option;
    const others = this.wanted;
    const isKnown = usual !== null && !choices.length;
    const first = isKnown ? structuredClone(usual) : this.#form.blank(this.#ownSchema(option));
    const asked = !isKnown && this.#withState(others, this.#signal, (_, state) => state[name]);
    const found = asked && (await asked.catch(() => null));
    this.#set(name, found && typeof found === typeof first ? found : first);
  }

  #withState(options, signal, use) {
    return this.#app.service.withKey(async (client) => {
      const game = client.game(this.#about.id);
      const { state } = await game.new(this.#plan.seats.length, { options, seed: "form", signal });
      return use(game, state);
    });
  }
}
