/** What Node runs on Windows, on its main thread and in each Worker. Its one argument is the host's addon. */
import process from 'node:process';
import { Worker, parentPort } from 'node:worker_threads';
import { loadAddon } from './addon';
import { serveContext } from './worker';

/** Far past the limit that the window holds a host to, and explains. */
const HEAP_MEGABYTES = 4096;

const [, script, addonPath] = process.argv;
const addon = loadAddon(addonPath);

/** One Worker is always waiting for a context. It says when it has been taken. */
function startWorker(): void {
  new Worker(script, {
    argv: [addonPath],
    // Node would otherwise open the process's own, which are the host's pipes.
    stdout: true,
    stderr: true,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  })
    .on('message', startWorker)
    .on('error', (error) => addon.endHost(String(error)));
}

if (parentPort) {
  serveContext(addon, () => parentPort?.postMessage(null));
} else {
  startWorker();
  addon.startHost();
}
