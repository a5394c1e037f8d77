// A card for each seat: who it is, whether the match waits for them, and the game's public facts.

import { h } from "../lib/dom.js";
import { seatChip } from "../lib/widgets.js";
import { levelNames } from "../lobby/seats.js";

export function playersView({ seats, view, standings, to_act }, ownSeats, game, context) {
  const { t, name } = context;
  const card = (sitter, seat) =>
    h(
      "li.sheet",
      { "data-seat": seat, "aria-current": to_act.includes(seat), "data-out": standings[seat].out },
      h(
        "div.who",
        seatChip(seat),
        h("strong", { dir: "auto" }, name(seat)),
        h("small.detail", role(sitter, ownSeats.includes(seat), ownSeats.length > 1, t)),
      ),
      h("div.facts", game.facts(view, seat, standings[seat], context)),
    );
  return h("ul.players", { "aria-label": t("Players") }, seats.map(card));
}

function role({ kind, level, left, resigned, reserved }, isOwn, isShared, t) {
  if (resigned) return t("resigned");
  if (isOwn) return isShared ? t("here") : t("you");
  if (kind === "bot") return left ? t("left; a bot plays") : levelNames(t)[level];
  if (reserved) return t("expected");
  return kind === "open" ? t("open") : "";
}
