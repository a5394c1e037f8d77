// The time left for the decision.

import { h } from "../lib/dom.js";
import { icon } from "../lib/widgets.js";

const URGENT_SECONDS = 10;

export function clockView({ deadline, paused, status }, { t, service }) {
  if (paused && status === "playing") {
    const label = {
      role: "img",
      "aria-label": t("The clock is paused"),
      title: t("The clock is paused"),
    };
    return h("div.clock", label, icon("pause"));
  }
  if (!deadline) return null;
  const seconds = Math.max(Math.ceil((Date.parse(deadline) - service.now()) / 1000), 0);
  const timer = {
    role: "timer",
    "aria-label": t("Time left"),
    "data-urgent": seconds <= URGENT_SECONDS,
  };
  return h("div.clock", timer, duration(seconds));
}

function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (number) => String(number % 60).padStart(2, "0");
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${twoDigits(minutes)}`;
  return `${minutes}:${twoDigits(seconds)}`;
}
