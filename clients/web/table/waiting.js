// Before the start: the link to send, the way to take an open seat, and the host's way to begin.

import { h } from "../lib/dom.js";
import { button, field } from "../lib/widgets.js";
import { linkField, shareMatch } from "./sharing.js";

export class WaitingRoom {
  #table;
  #name;
  #copying = {};

  constructor(table) {
    this.#table = table;
  }

  scene() {
    const { app, frame, ownSeats, seats, route } = this.#table;
    const { t } = app;
    const { prompt, seats: sitters } = frame.match;
    const isSeated = ownSeats.length > 0;
    const isOpen = sitters.some(({ kind, reserved }) => kind === "open" && !reserved);
    const form = isOpen && this.#joinForm(isSeated);
    const more = h(
      "div.row",
      isOpen &&
        (isSeated || seats.isHost) &&
        button(t("Show a QR code"), () => shareMatch(this.#table)),
      seats.isHost && button(t("Start now"), () => this.#start()),
    );
    const panel = [
      !isSeated && form,
      isOpen && linkField(app, app.shareUrl(route), this.#copying),
      more,
      isSeated && form && h("details", h("summary", t("Seat someone else at this screen")), form),
    ];
    const zone = app.guard.zone("panel", `waiting ${ownSeats}`);
    return { zone, headline: frame.readings[0]?.prompt ?? prompt, panel };
  }

  async #start() {
    const { app, seats } = this.#table;
    const { t, dialogs } = app;
    const consequence = t("Bots take the seats of those who have not come.");
    if (await dialogs.confirm(t("Start without the others?"), consequence, t("Start now"))) {
      this.#table.attempt(() => seats.asHost((host, signal) => host.start({ signal })));
    }
  }

  #joinForm(isSeated) {
    const { t, service } = this.#table.app;
    const value = this.#name ?? (isSeated ? "" : (service.storage.name.read() ?? ""));
    const oninput = ({ target }) => (this.#name = target.value);
    const onsubmit = (event) => {
      event.preventDefault();
      if (this.#table.seats.isJoining) return;
      const name = (this.#name ?? value).trim() || null;
      if (!isSeated) service.storage.name.write(name);
      this.#name = undefined;
      this.#table.join(name);
    };
    const input = h("input", { maxlength: 64, autocomplete: "nickname", value, oninput });
    return h(
      "form.stack",
      { onsubmit },
      field(isSeated ? t("Their name") : t("Your name"), input),
      h("button.primary.large", t("Take a seat")),
    );
  }
}
