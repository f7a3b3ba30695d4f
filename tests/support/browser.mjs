// Drives the browser that its argument names, for Browser.cpp. Each line of input is the body of an async function, as
// a JSON string, and each line of output is what it returned, or the text of what it threw.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { URL } from 'node:url';
import { serveSite } from './siteServer.mjs';
import { launchFirefox, launchWebKit } from './webdriver.mjs';

const { chromium } = createRequire(new URL('../../runtime/script/', import.meta.url))('playwright-core');
const launchChromium = () =>
  chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    // A real window, because a headless one has no pointer lock.
    headless: false,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  });
const launchers = { Chromium: launchChromium, Firefox: launchFirefox, WebKit: launchWebKit };
const browser = await launchers[process.argv[2]]();

const tab = {
  browser,
  serveSite,
  /** `whileLoading` is given the page once its first bytes have come. */
  async open(url, options, whileLoading) {
    await tab.context?.close();
    const context = await browser.newContext({ locale: 'en-US', ...options });
    const page = await context.newPage();
    Object.assign(tab, { context, page, requests: [], errors: [], log: [] });
    page.setDefaultTimeout(60_000);
    context.on('request', (request) => request.url().startsWith('blob:') || tab.requests.push(request.url()));
    page.on('pageerror', (error) => tab.errors.push(error.message));
    page.on('console', (line) => (line.type() === 'error' ? tab.errors : tab.log).push(line.text()));
    await page.goto(url, { waitUntil: whileLoading ? 'commit' : 'load' });
    await whileLoading?.(page);
    await page.waitForSelector('#start, #screenFault, #old:not([hidden])');
  },
  /** Opens a file as a slow download: what follows its first `size` bytes comes only once `whileStalled` is done. */
  async openStalled(path, size, whileStalled) {
    const html = await readFile(path);
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const asked = once(server, 'request').then(([, response]) => {
      response.writeHead(200, { 'content-type': 'text/html' }).write(html.subarray(0, size));
      return response;
    });
    try {
      await tab.open(`http://127.0.0.1:${server.address().port}/`, {}, async (page) => {
        await whileStalled(page);
        (await asked).end(html.subarray(size));
      });
    } finally {
      server.close();
      server.closeAllConnections();
    }
  },
  snapshot: () => tab.page.evaluate('tsumiki.snapshot()'),
  /** Serves a folder's pages from one origin for as long as the browser runs, and returns that origin. */
  async serve(folder) {
    const server = createServer((request, response) =>
      readFile(folder + request.url).then(
        (html) => response.writeHead(200, { 'content-type': 'text/html' }).end(html),
        () => response.writeHead(404).end(),
      ),
    );
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    return `http://127.0.0.1:${server.address().port}`;
  },
  /** The first snapshot for which `holds` does. */
  async until(holds) {
    for (const end = Date.now() + 60_000; Date.now() < end;) {
      const snapshot = await tab.snapshot();
      if (holds(snapshot)) return snapshot;
    }
    const { tick, phase, entities } = await tab.snapshot();
    throw new Error(`Never: ${holds}. It ended at ${JSON.stringify({ tick, phase, first: entities[0] })}`);
  },
};

const AsyncFunction = tab.open.constructor;
for await (const line of createInterface({ input: process.stdin })) {
  const answer = await new AsyncFunction('tab', 'page', JSON.parse(line))(tab, tab.page).catch(String);
  console.log(JSON.stringify(answer ?? null));
}
await browser.close();
