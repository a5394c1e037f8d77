// What every screen shares: the language, the service, navigation, dialogs, and drawing.
//
// A screen has `view()`, and may have `open()`, `heading`, `title`, `tools()` and `takes(route)`.
// It changes its own state and then calls `redraw`, which describes everything afresh.

import { chooseLanguage, translator } from "../i18n/translate.js";
import { h, render } from "../lib/dom.js";
import { TapGuard } from "../lib/guard.js";
import { Home } from "../lobby/home.js";
import { Setup } from "../lobby/setup.js";
import { explain, Service } from "../server/service.js";
import { Table } from "../table/table.js";
import { bar, failure, loading } from "./chrome.js";
import { Dialogs } from "./dialogs.js";
import { formatRoute } from "./routes.js";

export class App {
  route = {};
  screen = null;
  isConnected = true;
  #root;
  #settings;
  #visit = new AbortController();
  #life = new AbortController();
  #isStyled = false;
  #isDrawing = false;

  constructor(root, settings) {
    this.#root = root;
    this.#settings = settings;
    this.page = settings.page;
    this.emit = settings.emit;
    /** By match id, the `token` or `invite` that this element, unlike the browser, was given. */
    this.credentials = new Map([[settings.start.match, settings.start]]);
    this.guard = new TapGuard(root, this.redraw, this.#life.signal);
    this.dialogs = new Dialogs(this, root);
    this.t = translator(chooseLanguage(settings.lang));
    settings.styled.then(() => {
      this.#isStyled = true;
      this.redraw();
    });
  }

  close() {
    this.#visit.abort();
    this.#life.abort();
    render(this.#root);
  }

  /** Where the logo leads. An element that was given a match offers no way to set up others. */
  get home() {
    const { start } = this.#settings;
    return start.match ? null : { game: start.game };
  }

  go(route) {
    if (this.page) this.page.push(route);
    else this.show(route);
  }

  /** Notes where a screen has got to, with no new entry in the history. */
  replaceRoute(route) {
    this.route = route;
    this.page?.replace(route);
  }

  /** A real link on the table's own page. In another site's page it must leave the address alone. */
  link(route, classes, ...content) {
    if (this.page) return h(`a${classes}`, { href: formatRoute(route) }, content);
    return h(`button.link${classes}`, { type: "button", onclick: () => this.go(route) }, content);
  }

  /** An address to send to someone else. */
  shareUrl(route) {
    return (this.page?.url ?? this.service.url) + formatRoute(route);
  }

  setLanguage(lang) {
    this.t = translator(lang);
    this.service?.storage.language.write(lang);
    this.reload();
  }

  show(route) {
    this.route = route;
    this.dialogs.close();
    if (this.screen?.takes?.(route)) this.redraw();
    else this.reload();
  }

  async reload() {
    this.#visit.abort();
    this.#visit = new AbortController();
    const { signal } = this.#visit;
    this.screen = null;
    this.redraw();
    try {
      const screen = await this.#screenFor(this.route, signal);
      // Nothing is drawn before the styles arrive, and an open screen counts on being drawn.
      await this.#settings.styled;
      signal.throwIfAborted();
      this.screen = screen;
      this.redraw();
      await screen.open?.();
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }

  fail(error) {
    this.#visit.abort();
    this.dialogs.close();
    this.screen = { view: () => failure(this, explain(error, this.t)) };
    this.redraw();
  }

  redraw = () => {
    if (!this.#isStyled || this.#life.signal.aborted) return;
    if (this.#isDrawing) return queueMicrotask(this.redraw);
    this.#isDrawing = true;
    try {
      const focused = this.#root.activeElement;
      const around = focused?.closest(".panel, .dialog");
      render(this.#root, this.#view());
      if (focused) this.#keepFocus(focused, around);
      const title = [this.screen?.title, this.screen?.heading, "Referee"];
      this.page?.describe(title.filter(Boolean).join(" · "), this.t.lang);
    } finally {
      this.#isDrawing = false;
    }
  };

  async #screenFor({ game, match }, signal) {
    this.#connect();
    const { t } = this;
    const games = await this.service.catalogue(signal);
    if (!game && match) throw new Error(t("This table names a match, but not its game."));
    if (!game) return new Home(this, games, signal);
    const about = games.find(({ id }) => id === game);
    if (!about) throw new Error(t("This server has no such game."));
    if (!match) return new Setup(this, about, signal);
    if (!/^[\w-]+$/.test(match)) throw new Error(t("This link is damaged. Ask for it again."));
    return new Table(this, about, signal);
  }

  /** The first time, this also takes up the language that the visitor last chose. */
  #connect() {
    const { api, apiKey, lang } = this.#settings;
    if (!this.service) {
      this.service = new Service(this, api, apiKey);
      this.t = translator(chooseLanguage(lang, this.service.storage.language.read()));
    }
    this.service.speak(this.t.lang);
  }

  #view() {
    const { t, screen, dialogs, route } = this;
    const content = screen?.view() ?? loading(this);
    const key = [route.game, route.match, route.review].join();
    return h(
      "div.root",
      { lang: t.lang, "data-game": route.game },
      h(
        "div.frame",
        { inert: dialogs.isOpen },
        bar(this),
        h("div.screen", { key, tabindex: -1 }, content),
      ),
      h(
        "div.connection",
        { role: "alert" },
        !this.isConnected && t("Connection lost. Trying again…"),
      ),
      dialogs.view(),
    );
  }

  /** Focus that has lost its control goes to the control's surroundings, never to another control. */
  #keepFocus(focused, around) {
    const now = this.#root.activeElement;
    if (now && !(now === focused && focused.disabled)) return;
    const place = around?.isConnected ? around : this.#root.querySelector(".screen");
    place.focus({ preventScroll: true });
  }
}
