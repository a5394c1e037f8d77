// Asking to undo a move, and answering someone who asks. The seats at one screen answer together.

import { h } from "../lib/dom.js";
import { button } from "../lib/widgets.js";

export function undoButton(table) {
  const { app, frame, ownSeats } = table;
  const { allow_undo: isAllowed, status, undo } = frame.match;
  const last = frame.moves.findLast(
    ({ seat, cause }) => cause === "player" && ownSeats.includes(seat),
  );
  if (!isAllowed || status !== "playing" || undo || !last) return null;
  return button(app.t("Undo my last move"), () => {
    app.dialogs.close();
    table.undo(last.version);
  });
}

export function undoNotice(table) {
  const { app, frame, ownSeats, seats, stage } = table;
  const { t } = app;
  const { undo } = frame.match;
  if (!undo || !ownSeats.length) return null;
  const hasAgreed = ownSeats.every((seat) => undo.agreed.includes(seat));
  const decline = () =>
    table.attempt(() => seats.as(ownSeats[0], (client, signal) => client.declineUndo({ signal })));
  const n = frame.moves.filter(({ version }) => version >= undo.move_version).length;
  const moves = t.count(n, "{n} move", "{n} moves");
  const words = hasAgreed
    ? t("Waiting for the others to agree to the undo.")
    : t("{name} asks to undo {moves}.", { name: stage.name(undo.agreed[0]), moves });
  return h(
    "div.notice",
    app.guard.zone("notice", `${undo.move_version} ${undo.agreed[0]} ${hasAgreed}`),
    h("p", { role: "alert" }, words),
    !hasAgreed && button(t("Agree"), () => table.undo(undo.move_version), ".primary"),
    button(hasAgreed ? t("Withdraw") : t("Decline"), decline),
  );
}
