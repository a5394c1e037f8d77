// A game's presentation lives in the folder named after its id. Without one, it is played plainly.

import plain from "./plain.js";

/** The games that have a folder here, with `game.js`, `style.css` and `cover.svg`. */
export const STYLED_GAMES = ["cool-runnings", "seven-dwarfs", "snow-tails"];

const file = (id, name) => new URL(`${id}/${name}`, import.meta.url).href;

export const coverOf = (id) => (STYLED_GAMES.includes(id) ? file(id, "cover.svg") : null);

export async function loadGame(id) {
  if (!STYLED_GAMES.includes(id)) return plain;
  return { ...plain, ...(await import(file(id, "game.js"))).default };
}
