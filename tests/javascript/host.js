// Takes a call on each line of its input, and writes each answer on a line as soon as it has it.
// Given the path of Chromium, it runs them in a page. Otherwise it runs them here, in Node.js.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import process from "node:process";
import { createInterface } from "node:readline";

const ROOT = new URL("../../", import.meta.url);
const MODULE = /^\/(clients\/javascript\/src|tests\/javascript)\/[\w-]+\.js$/;

async function serveModules({ url }, response) {
  const isModule = MODULE.test(url);
  response.setHeader("Content-Type", isModule ? "text/javascript" : "text/html");
  response.end(isModule ? await readFile(new URL(`.${url}`, ROOT)) : "<!doctype html>");
}

async function inChromium(executablePath) {
  const { launch } = await import("puppeteer-core");
  const site = createServer(serveModules).listen(0, "127.0.0.1");
  await once(site, "listening");
  const args = ["--no-sandbox", "--disable-gpu", "--no-proxy-server"];
  const browser = await launch({ executablePath, args, pipe: true, timeout: 120_000 });
  const [page] = await browser.pages();
  await page.goto(`http://127.0.0.1:${site.address().port}/`, { timeout: 120_000 });
  const inPage = async (call) => (await import("/tests/javascript/remote.js")).run(call);
  return {
    run: (call) => page.evaluate(inPage, call),
    /** Runs a script in the page. */
    evaluate: async (script) => ({ value: (await page.evaluate(script)) ?? null }),
    close: () => browser.close(),
  };
}

const runtime = process.argv[2] ? await inChromium(process.argv[2]) : await import("./remote.js");

for await (const line of createInterface({ input: process.stdin })) {
  const { id, script, ...call } = JSON.parse(line);
  (script ? runtime.evaluate(script) : runtime.run(call))
    .catch((error) => ({ crash: error.stack }))
    .then((answer) => process.stdout.write(`${JSON.stringify({ id, ...answer })}\n`));
}
await runtime.close?.();
process.exit();
