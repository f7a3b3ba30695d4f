// Serves an unpacked site zip on loopback, in a folder as game sites do, and as badly as a test asks.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';

const PREFIX = '/games/7/';
const half = (file) => file.subarray(0, file.length >> 1);
const begin = (response, file) => response.writeHead(200, { 'content-length': file.length });

const ANSWERS = {
  whole: (response, file) => response.end(file),
  error: (response) => response.writeHead(503).end(),
  missing: (response) => response.writeHead(404).end(),
  dropped: (response, file) => begin(response, file).write(half(file), () => response.destroy()),
  short: (response, file) => response.end(half(file)),
  wrong: (response, file) => response.end(file.reverse()),
  stalled: (response, file) => begin(response, file).write(half(file)),
};

export async function serveSite(folder) {
  const site = {
    /** The path of each request, and the bytes of all that were asked for. */
    asked: [],
    bytes: 0,
    delay: 0,
    /** Which of `ANSWERS` a pack gets, given its path and how often it has been asked for. It may take its time. */
    answerFor: () => 'whole',
  };
  const server = createServer(async (request, response) => {
    const path = request.url.startsWith(PREFIX) ? request.url.slice(PREFIX.length) : request.url;
    site.asked.push(path);
    const tries = site.asked.filter((each) => each === path).length;
    const file = await readFile(`${folder}/${path}`).catch(() => {});
    if (!file) return ANSWERS.missing(response);
    site.bytes += file.length;
    await setTimeout(site.delay);
    const isPage = path.endsWith('.html');
    response.setHeader('content-type', isPage ? 'text/html' : 'application/octet-stream');
    ANSWERS[isPage ? 'whole' : await site.answerFor(path, tries)](response, file);
  });
  server.on('connection', (socket) => socket.unref());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${PREFIX}index.html` });
}
