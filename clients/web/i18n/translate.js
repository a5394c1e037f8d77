// The words of the table's own buttons and forms. What happens in a game is worded by the service.
//
// As with gettext, the English text is the key, and `{name}` stands for a value.

import french from "./fr.js";

export const LANGUAGES = {
  en: { name: "English", texts: {}, ordinals: { one: "st", two: "nd", few: "rd", other: "th" } },
  fr: { name: "Français", texts: french, ordinals: { one: "re", other: "e" } },
};

/** The first that the table speaks: of those given, and then of the browser's. */
export function chooseLanguage(...preferred) {
  const tags = [...preferred, ...navigator.languages].filter((tag) => typeof tag === "string");
  const codes = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a name in Arabic or Hebrew from reordering the sentence around it. */
const isolate = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** `extra_cards` becomes "Extra cards". */
export function humane(code) {
  const words = String(code).replace(/_|(?<=\w)-/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Gives `t(text, values)`, with the language's other formats as its properties. */
export function translator(lang) {
  const { texts, ordinals } = LANGUAGES[lang];
  const numbers = new Intl.NumberFormat(lang, { maximumFractionDigits: 2 });
  const plurals = new Intl.PluralRules(lang);
  const places = new Intl.PluralRules(lang, { type: "ordinal" });
  const lists = new Intl.ListFormat(lang === "en" ? "en-GB" : lang);
  const shares = new Intl.NumberFormat(lang, { style: "percent" });
  const regional = navigator.languages.find((tag) => tag.match(`^${lang}-[A-Z]{2}$`)) ?? lang;
  const dates = new Intl.DateTimeFormat(regional, { dateStyle: "medium", timeStyle: "short" });
  const show = (value) => (typeof value === "number" ? numbers.format(value) : value);
  const t = (text, values) =>
    (Object.hasOwn(texts, text) ? texts[text] : text).replace(/{(\w+)}/g, (_, name) =>
      show(values[name]),
    );
  return Object.assign(t, {
    lang,
    number: show,
    count: (n, one, other) => t(plurals.select(n) === "one" ? one : other, { n }),
    list: (words) => lists.format(words),
    ordinal: (n) => n + ordinals[places.select(n)],
    percent: (share) => shares.format(share),
    date: (time) => dates.format(new Date(time)),
    seatName: ({ name }, seat) => isolate(name?.trim() ?? "") || t("Player {n}", { n: seat + 1 }),
  });
}
