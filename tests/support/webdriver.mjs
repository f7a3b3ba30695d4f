// Debian's Firefox and WebKitGTK, which is Safari's engine. Playwright drives only builds of its own, so these go by
// WebDriver's commands, and offer the few calls of Playwright's that the tests of every browser make.
import { Buffer } from 'node:buffer';
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { readdirSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { setTimeout } from 'node:timers/promises';

const CAPABILITIES = { timeouts: { script: 120_000 } };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Calls `attempt` until it gives something, for a minute at most. */
async function eventually(attempt) {
  for (const end = Date.now() + 60_000; Date.now() < end; await setTimeout(50)) {
    const value = await attempt().catch(() => {});
    if (value) return value;
  }
  throw new Error(`Never: ${attempt}`);
}

/** The next file that is whole in `folder`, as Playwright tells of a download. */
async function nextDownload(folder) {
  const earlier = readdirSync(folder);
  const name = await eventually(async () => {
    const added = (await readdir(folder)).filter((each) => !earlier.includes(each));
    // Until it is whole, it is a second file beside an empty one.
    return (
      added.length === 1 && !added[0].endsWith('.part') && (await stat(`${folder}/${added[0]}`)).size > 0 && added[0]
    );
  });
  return { path: () => `${folder}/${name}`, suggestedFilename: () => name };
}

/** `send` takes a command's name and its parameters. Only Firefox has a folder of `downloads`. */
function browserOf(send, close, downloads) {
  function evaluate(code, parameter = null) {
    const expression = typeof code === 'string' ? code : `(${code})(arguments[0])`;
    return send('ExecuteScript', { script: `return ${expression}`, args: [parameter] });
  }
  const find = (value) => eventually(() => send('FindElement', { using: 'css selector', value }));
  /** The page makes the events itself, so the browser does nothing by them. */
  const sendKey = (code, types) =>
    evaluate(`${JSON.stringify(types)}.map((type) => document.body.dispatchEvent(
      new KeyboardEvent(type, { code: '${code}', key: '${code}', bubbles: true })))`);
  const page = {
    evaluate,
    waitForSelector: find,
    goto: (url) => send('Navigate', { url }),
    click: async (selector) => send('ElementClick', { id: Object.values(await find(selector))[0] }),
    type: async (selector, text) => send('ElementSendKeys', { id: Object.values(await find(selector))[0], text }),
    waitForEvent: () => nextDownload(downloads),
    textContent: async (selector) => evaluate((node) => node.textContent, await find(selector)),
    screenshot: async () => Buffer.from(await send('TakeScreenshot', { full: false }), 'base64'),
    keyboard: {
      down: (code) => sendKey(code, ['keydown']),
      up: (code) => sendKey(code, ['keyup']),
      press: (code) => sendKey(code, ['keydown', 'keyup']),
    },
    on() {},
    setDefaultTimeout() {},
  };
  async function newContext({ viewport: { width, height } }) {
    await eventually(async () => {
      const [inner, outer] = await evaluate('[[innerWidth, innerHeight], [outerWidth, outerHeight]]');
      if (inner[0] === width && inner[1] === height) return true;
      await send('SetWindowRect', { width: width + outer[0] - inner[0], height: height + outer[1] - inner[1] });
    });
    return { newPage: async () => page, on() {}, close() {} };
  }
  return { newContext, close };
}

export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  async function request(method, path, parameters) {
    const body = method === 'POST' ? JSON.stringify(parameters) : undefined;
    const response = await globalThis.fetch(`http://127.0.0.1:${port}${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  }
  await eventually(() => request('GET', '/status'));
  const { sessionId } = await request('POST', '/session', { capabilities: { alwaysMatch: CAPABILITIES } });
  function send(name, parameters) {
    const path = {
      ElementClick: `element/${parameters.id}/click`,
      ExecuteScript: 'execute/sync',
      FindElement: 'element',
      Navigate: 'url',
      SetWindowRect: 'window/rect',
      TakeScreenshot: 'screenshot',
    }[name];
    return request(name === 'TakeScreenshot' ? 'GET' : 'POST', `/session/${sessionId}/${path}`, parameters);
  }
  return browserOf(send, () => request('DELETE', `/session/${sessionId}`).finally(() => driver.kill()));
}

/** Marionette, Firefox's own form of WebDriver, sends each message as its length, a colon and JSON. */
async function* messagesFrom(socket) {
  let bytes = Buffer.alloc(0);
  for await (const [more] of on(socket, 'data')) {
    bytes = Buffer.concat([bytes, more]);
    const start = bytes.indexOf(':') + 1;
    const end = start + Number(bytes.subarray(0, start - 1));
    if (start === 0 || bytes.length < end) continue;
    yield JSON.parse(bytes.subarray(start, end));
    bytes = bytes.subarray(end);
  }
}

export async function launchFirefox() {
  const [port, profile] = [await freePort(), await mkdtemp(`${tmpdir()}/firefox-`)];
  const downloads = `${profile}/downloads`;
  await mkdir(downloads);
  const preferences = { 'marionette.port': port, 'browser.download.folderList': 2, 'browser.download.dir': downloads };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  await writeFile(`${profile}/user.js`, lines.join('\n'));
  const firefox = spawn('firefox-esr', ['--marionette', '--no-remote', '--profile', profile], { stdio: 'ignore' });
  const socket = await eventually(async () => {
    const attempt = connect(port, '127.0.0.1');
    return once(attempt, 'connect').then(() => attempt);
  });
  const messages = messagesFrom(socket);
  await messages.next();
  async function send(name, parameters) {
    const text = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(error.message || error.error);
    return result?.value;
  }
  await send('NewSession', CAPABILITIES);
  return browserOf(
    send,
    async () => {
      socket.destroy();
      firefox.kill();
      await once(firefox, 'exit');
      await rm(profile, { recursive: true, maxRetries: 9 });
    },
    downloads,
  );
}
