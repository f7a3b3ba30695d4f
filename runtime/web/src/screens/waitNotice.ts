import { tr } from '../../../script/src/shared/texts';
import { FetchError } from '../packs';
import { element, setText } from './dom';

/** A shorter wait is not felt. */
const FELT_MS = 300;
/** For a player with only a gamepad, and one who has walked away. */
const RETRY_MS = 10_000;

/** Says that the game is loading, or why it cannot. */
export class WaitNotice {
  private readonly progress = element('div', { id: 'loading', role: 'status', hidden: true });
  private readonly reason = element('p');
  private readonly retry = element('button', { id: 'retry' });
  private readonly failure = element('div', { id: 'notLoaded', role: 'alert', hidden: true }, this.reason, this.retry);

  constructor() {
    document.body.append(this.progress, this.failure);
    // Or the game would take the key that presses the button.
    this.retry.onkeydown = (event) => {
      if (/Enter|Space/.test(event.code)) event.stopPropagation();
    };
  }

  /** Does `work` again until no fetch fails in it. It throws once `signal` has ended the wait. */
  async during<Value>(work: () => Promise<Value>, signal?: AbortSignal, share?: () => number): Promise<Value> {
    for (;;) {
      const timer = share && setInterval(() => signal?.aborted || this.showProgress(share()), FELT_MS);
      const stop = (): void => {
        clearInterval(timer);
        this.progress.hidden = true;
      };
      try {
        const value = await work().finally(stop);
        signal?.throwIfAborted();
        return value;
      } catch (error) {
        if (!(error instanceof FetchError) || signal?.aborted) throw error;
        await this.explain(error.message, signal);
        signal?.throwIfAborted();
      }
    }
  }

  private showProgress(share: number): void {
    setText(this.progress, tr('Loading…') + (share < 1 ? ` ${Math.floor(share * 100)}%` : ''));
    this.progress.hidden = false;
  }

  /** Settles when it is time to try again. */
  private async explain(reason: string, signal?: AbortSignal): Promise<void> {
    setText(this.reason, `${tr('Part of the game could not be loaded. Nothing is lost: the game waits.')}\n${reason}`);
    setText(this.retry, tr('Try again'));
    this.failure.hidden = false;
    if (document.pointerLockElement) document.exitPointerLock();
    if (document.hasFocus()) this.retry.focus();
    await new Promise((resolve) => {
      this.retry.onclick = ononline = resolve;
      if (signal) signal.onabort = resolve;
      setTimeout(resolve, RETRY_MS);
    });
    this.failure.hidden = true;
  }
}
