// What a player or the host can do besides moving.

import { h } from "../lib/dom.js";
import { button, seatChip } from "../lib/widgets.js";
import { orderSwitches } from "./orders.js";
import { moveSeat } from "./sharing.js";
import { undoButton } from "./undo.js";

export function openMenu(table) {
  const { t, dialogs } = table.app;
  const body = () => {
    const { match } = table.frame;
    const seatSection = (sitter, seat) => {
      const isOwn = table.ownSeats.includes(seat);
      const choices = isOwn ? ownChoices(table, sitter, seat) : hostChoices(table, sitter, seat);
      const heading = h("h3", seatChip(seat), table.stage.name(seat));
      const group = { key: seat, role: "group", "aria-label": table.stage.name(seat) };
      return choices && h("div.stack.section", group, heading, choices);
    };
    return [h("div.row", undoButton(table), matchChoices(table)), match.seats.map(seatSection)];
  };
  dialogs.open(t("Players and match"), body, "menu");
}

/** A button for something that can't be taken back. */
function risky(table, label, question, consequence, act) {
  const onclick = async () => {
    if (await table.app.dialogs.confirm(question, consequence, label)) table.attempt(act);
  };
  return button(label, onclick);
}

function matchChoices(table) {
  const { app, seats } = table;
  const { t } = app;
  const { paused, status, turn_seconds: hasClock } = table.frame.match;
  if (!seats.isHost) return null;
  const call = (name) => () => seats.asHost((host, signal) => host[name]({ signal }));
  const toggle = () => {
    app.dialogs.close();
    table.attempt(call(paused ? "resume" : "pause"));
  };
  const label = paused ? t("Restart the clock") : t("Pause the clock");
  const consequence = t("It ends for everyone, without a result.");
  return [
    hasClock && status === "playing" && button(label, toggle),
    risky(table, t("Stop the match"), t("Stop the match?"), consequence, call("abort")),
  ];
}

function ownChoices(table, sitter, seat) {
  const { app, seats } = table;
  const { t } = app;
  const name = table.stage.name(seat);
  const rename = (typed) =>
    seats.as(seat, (client, signal) => client.update({ name: typed, signal }));
  const exit =
    table.frame.match.status === "waiting"
      ? [
          t("Leave"),
          t("Leave as {name}?", { name }),
          t("The seat will be open again."),
          () => seats.leave(seat),
        ]
      : [
          t("Resign"),
          t("Resign as {name}?", { name }),
          t("You rank last, and a bot takes the seat. If the match can't go on that way, it ends."),
          () => seats.as(seat, (client, signal) => client.resign({ signal })),
        ];
  return [
    orderSwitches(table, seat, sitter.auto),
    h(
      "div.row",
      renameButton(table, sitter, rename),
      button(t("Move to another device"), () => moveSeat(table, seat)),
      risky(table, ...exit),
    ),
  ];
}

function hostChoices(table, sitter, seat) {
  const { app, seats } = table;
  const { t } = app;
  if (!seats.isHost || (sitter.kind === "open" && !sitter.reserved)) return null;
  const rename = (name) => seats.asHost((host, signal) => host.updateSeat(seat, { name, signal }));
  const remove = () => seats.asHost((host, signal) => host.removeSeat(seat, { signal }));
  const consequence =
    table.frame.match.status === "waiting"
      ? t("The seat will be open again.")
      : t("A bot takes the seat for good. If the match can't go on that way, it ends.");
  const question = t("Remove {name}?", { name: table.stage.name(seat) });
  return h(
    "div.row",
    renameButton(table, sitter, rename),
    sitter.kind !== "bot" && risky(table, t("Remove"), question, consequence, remove),
  );
}

function renameButton(table, { name }, rename) {
  const { t, dialogs } = table.app;
  return button(t("Rename"), async () => {
    const question = { label: t("Name"), value: name ?? "", maxlength: 64 };
    const typed = await dialogs.askForText(t("Rename"), question);
    if (typed) table.attempt(() => rename(typed));
  });
}
