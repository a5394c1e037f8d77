// Prints the JavaScript package's public names, as JSON.

import * as client from "../../clients/javascript/src/index.js";

function membersOf(prototype) {
  if (!prototype || [Object.prototype, Error.prototype].includes(prototype)) return [];
  const own = Object.getOwnPropertyNames(prototype).filter((name) => name !== "constructor");
  return [...own, ...membersOf(Object.getPrototypeOf(prototype))];
}

const exported = Object.entries(client).flatMap(([name, { prototype }]) => [
  name,
  ...membersOf(prototype).map((member) => `${name}.${member}`),
]);

process.stdout.write(JSON.stringify(exported));
