// <referee-table>: turns the element's attributes into a running App in its shadow root.

import { App } from "./app.js";
import { addStyles } from "./styles.js";

const FOLDER = new URL("..", import.meta.url).href;

export class RefereeTable extends HTMLElement {
  static observedAttributes = ["api", "game", "match", "invite", "token", "api-key", "lang"];

  /** Set only by the table's own page, which lets the table use its address and title. */
  page = null;
  #app = null;
  #attributes = null;

  constructor() {
    super();
    this.attachShadow({ mode: "open" });
  }

  connectedCallback() {
    this.#updateSoon();
  }

  disconnectedCallback() {
    this.#updateSoon();
  }

  attributeChangedCallback() {
    this.#updateSoon();
  }

  followPage() {
    this.#app?.show(this.page.route());
  }

  /** Frameworks set attributes one by one, and move elements. Only the outcome matters. */
  #updateSoon() {
    queueMicrotask(() => {
      const names = RefereeTable.observedAttributes;
      const values = names.map((name) => this.getAttribute(name)?.trim() || undefined);
      const attributes = this.isConnected ? JSON.stringify(values) : null;
      if (attributes === this.#attributes) return;
      this.#attributes = attributes;
      this.#app?.close();
      this.#app = this.isConnected ? this.#start(values) : null;
    });
  }

  #start([api, game, match, invite, token, apiKey, lang]) {
    const { page, shadowRoot } = this;
    const emit = (type, detail) => {
      const init = { detail: structuredClone(detail), bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(type, init));
    };
    const start = { game, match, invite, token };
    const styled = addStyles(shadowRoot);
    const app = new App(shadowRoot, {
      api: api ?? FOLDER,
      apiKey,
      lang,
      page,
      start,
      emit,
      styled,
    });
    app.show(page?.route() ?? start);
    return app;
  }
}
