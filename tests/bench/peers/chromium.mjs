// Opens a page, ours or three.js's, in a Chromium that draws with the desktop's OpenGL and waits for no display. It
// prints the time of a frame, and saves a picture. The arguments are the page's address and the picture's path.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import process from 'node:process';
import { URL } from 'node:url';

const { chromium } = createRequire(new URL('../../../runtime/script/', import.meta.url))('playwright-core');
const [address, path] = process.argv.slice(2);

/** Runs in the page. A frame ends with a read of one pixel, or frames would pile up undrawn. */
function countFrames() {
  const { WebGL2RenderingContext, localStorage, performance, queueMicrotask } = globalThis;
  localStorage.setItem('tsumiki/preferences/', '{"quality": "High"}');
  const ends = (globalThis.frameEnds = []);
  const { clear } = WebGL2RenderingContext.prototype;
  let isInFrame = false;
  WebGL2RenderingContext.prototype.clear = function (bits) {
    clear.call(this, bits);
    if (isInFrame) return;
    isInFrame = true;
    queueMicrotask(() => {
      this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
      isInFrame = false;
      ends.push(performance.now());
    });
  };
}

const browser = await chromium.launch({
  executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
  headless: false,
  args: ['--use-angle=gl', '--ignore-gpu-blocklist', '--disable-gpu-vsync'],
});
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-US' });
page.setDefaultTimeout(0);
page.on('pageerror', (error) => {
  throw error;
});
await page.addInitScript(countFrames);
await page.goto(address);
if (!address.includes('#')) await page.click('#start');

async function drawFor(milliseconds) {
  const first = await page.evaluate('frameEnds.length');
  await page.waitForTimeout(milliseconds);
  await page.waitForFunction(`frameEnds.length > ${first + 3}`, null, { polling: 200 });
  return page.evaluate(`frameEnds.slice(${first})`);
}

await drawFor(2500);
const ends = await drawFor(3000);
console.log('milliseconds', (ends.at(-1) - ends[0]) / (ends.length - 1));
await page.screenshot({ path });
await browser.close();
