// Deals, marks, draws and reloads, by keyboard and by touch. Set SHOTS to a folder to keep screenshots.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { chromium } = require("playwright-core");

const [site, executablePath] = process.argv.slice(2);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** @typedef {import("playwright-core").Page} Page */

const server = http.createServer((request, response) => {
  const file = path.join(site, path.basename(request.url) || "index.html");
  if (!fs.existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[path.extname(file)] }).end(fs.readFileSync(file));
});

/** @param {Page} page */
async function open(page) {
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.waitForSelector("#loading", { state: "detached", timeout: 120_000 });
  await page.waitForTimeout(2000);
}

/**
 * The classic game as it is stored, once it passes the test.
 * @param {Page} page
 * @param {string} test an expression in `game`
 */
async function stored(page, test) {
  const found = await page.waitForFunction(`JSON.parse(localStorage.suoha).games.find((game) => ${test})`);
  return found.jsonValue();
}

/** @param {Page} page @param {string} name */
async function shot(page, name) {
  if (!process.env.SHOTS) return;
  await page.waitForTimeout(1500);
  await page.screenshot({ path: path.join(process.env.SHOTS, `${name}.png`) });
}

/** @param {Page} page */
async function byKeyboard(page) {
  await open(page);
  for (const key of ["Space", "2", "4"]) await page.keyboard.press(key);
  const marked = await stored(page, "game.phase?.round.hold === 0b10101");
  assert.equal(marked.credits, 999);

  await open(page);
  await shot(page, "reloaded");
  await page.keyboard.press("Space");
  const drawn = await stored(page, "game.rounds === 1");
  assert.equal(drawn.phase.round.dealt, marked.phase.round.dealt);
  assert.equal(drawn.phase.round.hold, 0b10101);
  assert.equal(drawn.credits, 999 + drawn.phase.round.won);

  // The reloaded game must bet from the same credits.
  await open(page);
  await page.keyboard.press("Space");
  assert.equal((await stored(page, "game.phase.round.finals === ''")).credits, drawn.credits - 1);
}

/** @param {Page} page */
async function byTouch(page) {
  await open(page);
  const { width, height } = page.viewportSize();
  await page.touchscreen.tap(width * 0.5, height - 50);
  await stored(page, "game.credits === 999");
  await shot(page, "phone");
  await page.touchscreen.tap(width * 0.85, height - 50);
  await stored(page, "game.rounds === 1");
}

server.listen(0, "127.0.0.1", async () => {
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"];
  const browser = await chromium.launch({ executablePath, args });
  try {
    await byKeyboard(await browser.newPage({ viewport: { width: 900, height: 640 } }));
    await byTouch(await browser.newPage({ viewport: { width: 390, height: 750 }, hasTouch: true, locale: "zh-TW" }));
    console.log("2 passed, 0 failed");
  } finally {
    await browser.close();
    server.close();
  }
});
