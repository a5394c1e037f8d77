// Links to send or to scan: one that takes an open seat, and one that moves a seat to another device.

import { h, parseSvg } from "../lib/dom.js";
import { button, field, problem } from "../lib/widgets.js";
import { explain } from "../server/service.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function shareMatch(table) {
  const { t } = table.app;
  const reason = t("Whoever has the link can take an open seat, or watch.");
  return share(table, t("Invite others"), async () => table.route, [h("p", reason)]);
}

export function moveSeat(table, seat) {
  const { app, seats, stage } = table;
  const { t } = app;
  const invite = (options) =>
    seats.as(seat, (client, signal) => client.invite({ ...options, signal }));
  const name = stage.name(seat);
  const takeAway = async () => {
    const warning = t("Open the link on the other device first, or nobody will have this seat.");
    const verb = t("Take it off this screen");
    if (await app.dialogs.confirm(name, warning, verb)) table.attempt(() => seats.forget(seat));
  };
  const revoke = () => {
    app.dialogs.close();
    table.attempt(() => invite({ revoke: true, seconds: 1 }));
  };
  const makeRoute = async () => ({ ...table.route, invite: (await invite()).code });
  return share(table, t("Move {name} to another device", { name }), makeRoute, [
    h(
      "p",
      t("It works once, for ten minutes. Whoever opens it plays this seat and sees its hand."),
    ),
    h(
      "div.row",
      seats.numbers.length > 1 && button(t("Take it off this screen"), takeAway),
      button(t("Sign out my other devices"), revoke),
    ),
  ]);
}

/** A link that can be copied. `state` keeps what became of the last attempt. */
export function linkField({ t, redraw }, url, state) {
  const copy = async ({ target }) => {
    target.closest(".sharing").querySelector("input").select();
    try {
      await navigator.clipboard.writeText(url);
      state.outcome = t("Copied");
    } catch {
      state.outcome = t("Selected: copy it now"); // Plain HTTP has no clipboard.
    }
    redraw();
  };
  const warning =
    LOOPBACK.test(new URL(url).hostname) &&
    t(
      "This address works only on this computer. For others, open the table by its network address.",
    );
  return h(
    "div.stack.sharing",
    field(t("Link to send"), h("input", { readonly: true, value: url }), warning),
    h("button", { onclick: copy, "aria-live": "polite" }, state.outcome ?? t("Copy the link")),
  );
}

async function share({ app, seats }, title, makeRoute, notes) {
  const { t } = app;
  const state = {};
  const picture = { role: "img", "aria-label": t("QR code") };
  app.dialogs.open(title, () => [
    h("div.qr", picture, state.code),
    state.url && linkField(app, state.url, state),
    problem(state.fault),
    notes,
  ]);
  try {
    state.url = app.shareUrl(await makeRoute());
    app.redraw();
    state.code = parseSvg(
      await seats.asAnyone((client, signal) => client.qrCode(state.url, { signal })),
    );
  } catch (error) {
    state.fault = explain(error, t);
  }
  app.redraw();
}
