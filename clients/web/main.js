// The table's own page: the element, with its screen kept in the address and its title in the tab.

import "./embed.js";
import { formatRoute, parseRoute } from "./element/routes.js";

const table = document.createElement("referee-table");
const api = document.querySelector('meta[name="referee-api"]')?.content.trim();
if (api) table.setAttribute("api", api);

table.page = {
  url: location.origin + location.pathname,
  route: () => parseRoute(location.hash),
  push(route) {
    location.hash = formatRoute(route);
  },
  replace(route) {
    try {
      history.replaceState(null, "", formatRoute(route));
    } catch {
      // Safari refuses frequent changes. The next one will bring the address up to date.
    }
  },
  describe(title, lang) {
    if (document.title !== title) document.title = title;
    if (document.documentElement.lang !== lang) document.documentElement.lang = lang;
  },
};

addEventListener("hashchange", () => table.followPage());
document.querySelector("main").replaceChildren(table);
