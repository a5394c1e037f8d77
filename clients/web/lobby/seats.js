// The part of the set-up form that says who plays.

import { h } from "../lib/dom.js";
import { button, iconButton, seatChip, select } from "../lib/widgets.js";

const KINDS = {
  player: { kind: "player" },
  open: { kind: "open" },
  easy: { kind: "bot", level: "easy" },
  strong: { kind: "bot", level: "strong" },
  random: { kind: "bot", level: "random" },
};

export const levelNames = (t) => ({
  easy: t("Easy bot"),
  strong: t("Strong bot"),
  random: t("Random bot"),
});

export const newSeat = (sitter = "easy", name = "") => ({ sitter, name });

export function wantedSeat({ sitter, name }, auto) {
  const seat = { ...KINDS[sitter], name: (sitter !== "open" && name.trim()) || null };
  return sitter === "player" ? { ...seat, auto } : seat;
}

/** Edits `seats` in place, and then calls `onChange`. */
export function seatsForm(seats, counts, onChange, t) {
  const sitters = { player: t("At this screen"), open: t("Invite by link"), ...levelNames(t) };
  const change = (edit) => (value) => {
    edit(value);
    onChange();
  };
  const row = (seat, number) => {
    const n = number + 1;
    const isOpen = seat.sitter === "open";
    const setSitter = change((sitter) => (seat.sitter = sitter));
    const remove = change(() => seats.splice(number, 1));
    return h(
      "div.seat",
      seatChip(number),
      select(Object.entries(sitters), seat.sitter, setSitter, {
        "aria-label": t("Seat {n}", { n }),
      }),
      h("input", {
        "aria-label": t("Name of seat {n}", { n }),
        value: isOpen ? "" : seat.name,
        placeholder: isOpen ? t("They choose") : t.seatName({}, number),
        disabled: isOpen,
        maxlength: 64,
        oninput: change(({ target }) => (seat.name = target.value)),
      }),
      seats.length > counts[0] && iconButton(t("Remove seat {n}", { n }), "close", remove),
    );
  };
  const add = change(() => seats.push(newSeat()));
  const hasRoom = seats.length < counts.at(-1);
  return h("div.seats", seats.map(row), hasRoom && button(t("Add a seat"), add, ".add"));
}
