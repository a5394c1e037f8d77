// One dialog at a time, over the element only: a modal <dialog> would block the host's whole page.

import { h } from "../lib/dom.js";
import { field, iconButton } from "../lib/widgets.js";

export class Dialogs {
  #app;
  #root;
  #current = null;
  #count = 0;
  #opener = null;

  constructor(app, root) {
    this.#app = app;
    this.#root = root;
  }

  get isOpen() {
    return this.#current !== null;
  }

  /** What the dialog is about, so that a screen can close one that no longer applies. */
  get topic() {
    return this.#current?.topic;
  }

  /** `body(close)` describes the content at each redraw. Resolves to what `close` was given. */
  open(title, body, topic = null) {
    this.#opener ??= this.#root.activeElement;
    this.#current?.resolve();
    return new Promise((resolve) => {
      this.#current = { id: ++this.#count, title, body, topic, resolve };
      this.#app.redraw();
      const dialog = this.#root.querySelector(".dialog");
      (dialog?.querySelector("input:not([readonly])[required]") ?? dialog)?.focus();
    });
  }

  close = (answer) => {
    if (!this.#current) return;
    this.#current.resolve(answer);
    this.#current = null;
    // The second half of a double tap would land on whatever the dialog was covering.
    this.#app.guard.restart();
    this.#app.redraw();
    this.#opener?.focus({ preventScroll: true });
    this.#opener = null;
  };

  /** Resolves to true if the person went ahead. */
  confirm(question, consequence, verb) {
    return this.open(question, (close) => [
      h("p", consequence),
      h("div.row", h("button.danger", { onclick: () => close(true) }, verb), this.#cancel()),
    ]);
  }

  /** Resolves to what was typed, or to undefined if the person gave up. */
  askForText(title, { reason, label, value = "", ...attributes }) {
    let typed = value;
    const oninput = ({ target }) => (typed = target.value);
    const onsubmit = (event) => {
      event.preventDefault();
      this.close(typed.trim());
    };
    return this.open(title, () =>
      h(
        "form.stack",
        { onsubmit },
        reason && h("p", reason),
        field(label, h("input", { ...attributes, required: true, value: typed, oninput })),
        h("div.row", h("button.primary", this.#app.t("Continue")), this.#cancel()),
      ),
    );
  }

  view() {
    if (!this.#current) return null;
    const { id, title, body } = this.#current;
    const { t, guard } = this.#app;
    const dismiss = () => this.close();
    const onkeydown = ({ key }) => key === "Escape" && dismiss();
    return h(
      "div.veil",
      { key: id, onkeydown },
      h(
        "div.dialog",
        { role: "dialog", "aria-label": title, tabindex: -1 },
        h("div.head", h("h2", title), iconButton(t("Close"), "close", dismiss)),
        h("div.body", { tabindex: 0 }, h("div.stack", guard.zone("dialog", id), body(this.close))),
      ),
    );
  }

  #cancel() {
    return h("button", { type: "button", onclick: () => this.close() }, this.#app.t("Cancel"));
  }
}
