// The shadow root's styles. They are fetched and adopted, which a host's `style-src` doesn't restrict.

import { STYLED_GAMES } from "../games/load.js";

const FILES = [
  ...["base", "lobby", "layout", "table", "board", "after"].map((name) => `styles/${name}.css`),
  ...STYLED_GAMES.map((id) => `games/${id}/style.css`),
];

let loading = null;

export async function addStyles(shadowRoot) {
  try {
    shadowRoot.adoptedStyleSheets = await (loading ??= Promise.all(FILES.map(load)));
  } catch {
    loading = null; // The table works unstyled, and the next element tries again.
  }
}

async function load(path) {
  const answer = await fetch(new URL(`../${path}`, import.meta.url));
  if (!answer.ok) throw new Error(`${path} is missing.`);
  return new CSSStyleSheet().replace(await answer.text());
}
