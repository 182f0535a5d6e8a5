// An evening in Firefox, over WebDriver BiDi. Usage: node firefox.js FIREFOX URL DOWNLOADS

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";

/** @import { Page } from "puppeteer-core" */

const [executablePath, url, downloads] = process.argv.slice(2);
const browser = await launch({
  browser: "firefox",
  executablePath,
  defaultViewport: { width: 1280, height: 1400 },
  extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
});

/** @type {unknown[]} */
const errors = [];

/** Someone with a profile of their own. @param {string} address */
async function visit(address) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(address);
  await settled(page);
  return page;
}

/** @param {Page} page @param {string} selector */
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

/** @param {Page} page */
async function settled(page) {
  await page.waitForSelector("main[aria-busy=false]");
  assert.equal(await textOf(page, "#trouble"), "");
}

/** @param {Page} page @param {...string} labels how each button's text starts */
async function press(page, ...labels) {
  for (const label of labels) {
    await page.locator(`::-p-xpath(//button[starts-with(normalize-space(), "${label}")])`).click();
    await settled(page);
  }
}

/** @param {Page} page @param {string} name the file's */
async function download(page, name) {
  await press(page, "Download");
  for (let tries = 0; tries < 100; tries += 1) {
    const text = await readFile(join(downloads, name), "utf8").catch(() => "");
    if (text.endsWith("}\n")) return JSON.parse(text);
    await sleep(100);
  }
  assert.fail(`${name} was not downloaded`);
}

try {
  // Whoever wins the fight, the rest goes the same way.
  const gm = await visit(url);
  await press(gm, "Warband");
  await gm.locator("#level").fill("10");
  await press(gm, "Roll a warband", "Raid");
  await gm.click("#kind-village");
  await gm.click("#difficulty-easy");
  await gm.type("#seed", "grok");
  await press(gm, "Find a town");
  await gm.click(".places button:has(.defended)");
  await press(gm, "Fight here");
  await gm.click("#option-0");
  await settled(gm);
  await gm.reload();
  await settled(gm);
  await press(gm, "Undo", "Redo");
  assert.ok(await gm.$eval(".piece img", (image) => image.decode().then(() => image.naturalWidth)));
  await gm.screenshot({ path: `${downloads}/fight.png` });
  if (await gm.$("#side-0")) await press(gm, "Play out the fight");
  await press(gm, "Back to the raid");
  await (await gm.$("#razed:not(:checked)"))?.click();
  await press(gm, "End the raid", "Warband", "Rest at home");
  const file = await download(gm, "warband.grunt.json");
  assert.ok(file.orcs.length > 0 && file.orcs.every((/** @type {{xp: number}} */ { xp }) => xp === 9050));

  await gm.click(".member h3 button");
  await press(gm, "Share");
  const friend = await visit(await textOf(gm, "#link"));
  const [first] = file.orcs;
  assert.deepEqual(await download(friend, `${first.name}.grunt.json`), first);

  await (await friend.$("input#file"))?.uploadFile(join(downloads, "warband.grunt.json"));
  await friend.waitForSelector(".member");
  assert.equal((await friend.$$(".member")).length, 5);
  assert.deepEqual(errors, []);
} finally {
  await browser.close();
}
