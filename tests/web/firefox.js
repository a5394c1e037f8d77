// Plays the start of each game in Firefox, over WebDriver BiDi, and prints what went wrong as JSON.
// Its one argument is `{ firefox, axe, plays }`, where a play is an address and the controls to tap.

import { readFileSync } from "node:fs";
import process from "node:process";
import puppeteer from "puppeteer-core";

const PATIENCE = 120_000;
const { firefox, axe, plays } = JSON.parse(process.argv[2]);
const faults = [];

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: firefox,
  timeout: PATIENCE,
  extraPrefsFirefox: {
    "ui.prefersReducedMotion": 1,
    "fission.autostart": false,
    "dom.ipc.processPrelaunch.enabled": false,
  },
});

/** Waits for a part of the table that is there and, if it is a control, ready to be tapped. */
function find(page, selector) {
  const look = (wanted) => {
    const part = document.querySelector("referee-table")?.shadowRoot?.querySelector(wanted);
    return part && !part.disabled && !part.closest('[aria-disabled="true"]') && part;
  };
  return page.waitForFunction(look, { polling: 100, timeout: PATIENCE }, selector);
}

try {
  const [page] = await browser.pages();
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => faults.push(error.message));
  await page.setViewport({ width: 320, height: 553 });
  for (const { address, steps } of plays) {
    await page.goto(address);
    for (const [act, selector] of steps) {
      const part = await find(page, selector);
      const { x, y, width, height } = await part.boundingBox();
      if (x < 0 || y < 0 || x + width > 320.5 || y + height > 553.5)
        faults.push(`${selector} is out of view`);
      if (act === "tap") await page.mouse.click(x + width / 2, y + height / 2);
    }
  }
  await page.evaluate(`${readFileSync(axe, "utf8")};0`);
  const audit = async () =>
    (await window.axe.run({ preload: false })).violations.map(({ id }) => id);
  faults.push(...(await page.evaluate(audit)));
} finally {
  await browser.close();
}
process.stdout.write(JSON.stringify(faults));
