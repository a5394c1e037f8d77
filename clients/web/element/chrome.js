// What surrounds the screens: the top bar, and what is shown when there is no screen.

import { LANGUAGES } from "../i18n/translate.js";
import { h } from "../lib/dom.js";

const LOGO = new URL("../icon.svg", import.meta.url).href;

export function bar(app) {
  const { screen, home } = app;
  const logo = [h("img", { src: LOGO, alt: "", width: 28, height: 28 }), h("span", "Referee")];
  return h(
    "div.bar",
    home ? app.link(home, ".brand", logo) : h("div.brand", logo),
    screen?.heading && h("h1", screen.heading),
    h("div.tools", screen?.tools?.(), languageSwitch(app)),
  );
}

function languageSwitch(app) {
  const codes = Object.keys(LANGUAGES);
  const lang = codes[(codes.indexOf(app.t.lang) + 1) % codes.length];
  const { name } = LANGUAGES[lang];
  const attributes = { lang, title: name, onclick: () => app.setLanguage(lang) };
  return h(
    "button.square.language",
    attributes,
    h("span", { "aria-hidden": true }, lang.toUpperCase()),
    h("span.unseen", name),
  );
}

export const loading = ({ t }) => h("p.loading", { role: "status" }, t("Loading…"));

export function failure(app, message) {
  const { t, home } = app;
  return h(
    "section.sheet.failure",
    h("h1", t("Nothing to play here")),
    h("p", { role: "alert" }, message),
    h(
      "div.row",
      home && app.link(home, ".button.primary", t("Choose a game")),
      h("button", { onclick: () => app.reload() }, t("Try again")),
    ),
  );
}
