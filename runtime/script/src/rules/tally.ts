import type { Game } from '../api';
import { core } from './core';
import type { Captions } from './labels';

const NAMES = ['score', 'lives'] as const;
type Name = (typeof NAMES)[number];
type Counts = Partial<Record<Name, number>>;

export const isTally = (name: string | symbol): name is Name => name === 'score' || name === 'lives';

/** Undefined for what the match does not count. */
function inCore(name: Name): number | undefined {
  const count = core.tally(Number(name === 'score'));
  return Number.isNaN(count) ? undefined : count;
}

/** A property that reads and writes one of the core's variables. Those are whole, so it keeps a script's fraction. */
function viewOf(name: Name): Required<Pick<PropertyDescriptor, 'get' | 'set'>> {
  let [written, whole] = [0, 0];
  return {
    get() {
      const count = inCore(name);
      return count === undefined || written === whole ? count : written + (count - whole);
    },
    set(value: unknown) {
      if (typeof value !== 'number' || !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) return;
      // Half a life is not yet the end.
      [written, whole] = [value, name === 'lives' ? Math.ceil(value) : Math.trunc(value)];
      core.setTally(Number(name === 'score'), whole);
    },
  };
}

/**
 * The score and the lives are the core's variables. In a game that counts them, `g.state.score` and `g.state.lives` are
 * views of those, and the HUD shows them. In any other, the two names are a script's own.
 */
export class Tally {
  private readonly views = { score: viewOf('score'), lives: viewOf('lives') };
  private readonly bound = new Set<Name>();
  private shown?: Counts;

  constructor(
    private readonly g: Game,
    private readonly labels: Captions,
  ) {}

  /** Those that the core counts. */
  get counts(): Counts {
    return { score: this.views.score.get(), lives: this.views.lives.get() };
  }

  set counts(counts: Counts) {
    for (const name of NAMES) this.views[name].set(counts[name]);
  }

  /** Call when a script has run, since it may have replaced `g.state`, and when the core may count another. */
  bind(): void {
    const { state } = this.g;
    for (const name of Object.isExtensible(state) ? NAMES : []) {
      const [view, own] = [this.views[name], Object.getOwnPropertyDescriptor(state, name)];
      if (own?.get === view.get || own?.configurable === false || inCore(name) === undefined) continue;
      // A new `g.state` that lacks it begins it again.
      const first = name === 'lives' ? core.firstLives() : 0;
      view.set((state as Counts)[name] ?? (this.bound.has(name) ? first : undefined));
      Object.defineProperty(state, name, { ...view, enumerable: true, configurable: true });
      this.bound.add(name);
    }
  }

  show(): void {
    const { score, lives } = (this.shown = this.counts);
    this.bind();
    this.labels.set('tsumiki-score', score ?? null, 'top-left', 'score');
    this.labels.set('tsumiki-lives', lives ?? null, 'top-right', 'lives');
  }

  showChange(): void {
    const { score, lives } = this.counts;
    if (score !== this.shown?.score || lives !== this.shown?.lives) this.show();
  }
}
