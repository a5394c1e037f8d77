// Each attack's name and sign, as its card shows them.

import { icon } from "../../lib/widgets.js";

const SIGNS = {
  polish: "M10 5l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v5M16.5 5.5h5",
  squeeze: "M9 7h6v10H9zM1 12h5M3.5 9L6 12l-2.5 3M23 12h-5M20.5 9L18 12l2.5 3",
  breath: "M3 9h10a3 3 0 1 0-3-3M3 13h15a3 3 0 1 0-3-3M3 17h9a2.5 2.5 0 1 1-2.5 2.5",
  shower: "M5 11a7 7 0 0 1 14 0zM12 4V2M8 15l-.5 2M12 15v2M16 15l.5 2M7 20v1M12 20v1M17 20v1",
  guess: "M7.5 8.5a4.5 4.5 0 1 1 7 3.7c-1.5 1-2.5 1.6-2.5 3.8M12 20v.5",
  salt: "M8 9h8l2 12H6zM8 9V7a4 4 0 0 1 8 0v2M11 6h.1M13.5 6.5h.1M10 16h4",
  pool: "M2 15q2.5-3 5 0t5 0 5 0 5 0M2 20q2.5-3 5 0t5 0 5 0 5 0M9 5l6-2 2 6-6 2z",
};

export const attackIcon = (kind) => icon(SIGNS[kind]);

export const attackNames = (t) => ({
  polish: t("Polish"),
  squeeze: t("Squeeze"),
  breath: t("Breath"),
  shower: t("Shower"),
  guess: t("Guess"),
  salt: t("Salt"),
  pool: t("Pool"),
});
