import type { Game } from '../api';
import { core } from './core';
import type { Captions } from './labels';

const NAMES = ['score', 'lives'] as const;
type Name = (typeof NAMES)[number];
type Counts = Partial<Record<Name, number>>;

/** NaN for what the match does not count. */
const inCore = (name: Name): number => core.tally(Number(name === 'score'));

/** The core's score and lives as a game sees them: in `g.state`, where a script may change them, and as labels. */
export class Tally {
  private shown: unknown[] = [];

  constructor(
    private readonly g: Game,
    private readonly labels: Captions,
    private readonly firstLives: number,
    private readonly isSelfContained: boolean,
  ) {}

  get score(): number | undefined {
    return this.counts.score;
  }

  /** What the core counts. */
  get ofCore(): Counts {
    return Object.fromEntries(NAMES.map((name) => [name, inCore(name)]).filter(([, count]) => !Number.isNaN(count)));
  }

  addPoints(points: number): void {
    this.counts.score = (this.counts.score ?? 0) + points;
  }

  /** Returns what is left, as a whole number. */
  takeLife(): number {
    const { counts } = this;
    counts.lives = (counts.lives ?? this.firstLives) - 1;
    return Math.max(Math.min(Math.ceil(counts.lives), 2 ** 30), -(2 ** 30)) || (counts.lives <= 0 ? 0 : 1);
  }

  /** An event, or `g.vars`, has given it a value. */
  hear(name: Name): void {
    this.counts[name] = inCore(name);
  }

  restore(counts: Counts): void {
    Object.assign(this.counts, counts);
  }

  /** Call when a script has run, since events go by what it has made of them. */
  tellCore(): void {
    for (const name of NAMES) {
      const count = this.counts[name];
      if (typeof count === 'number' && Math.abs(count) <= Number.MAX_SAFE_INTEGER && !Number.isNaN(inCore(name)))
        core.adoptTally(Number(name === 'score'), count);
    }
  }

  show(): void {
    if (this.isSelfContained) this.g.state = this.ofCore;
    const { labels, counts } = this;
    const [hasScore, hasLives] = NAMES.map((name) => !Number.isNaN(inCore(name)));
    const lives = hasLives ? (counts.lives ??= this.firstLives) : 0;
    const hearts = lives > 10 ? `♥ × ${lives}` : '♥'.repeat(Math.max(lives, 0));
    labels.set('tsumiki-score', hasScore ? (counts.score ??= 0) : null, 'top-left', 'score');
    labels.set('tsumiki-lives', hasLives ? hearts : null, 'top-right', 'lives');
    this.shown = this.summary();
  }

  showChange(): void {
    if (this.summary().some((part, index) => !Object.is(part, this.shown[index]))) this.show();
  }

  private summary(): unknown[] {
    const { score, lives } = this.counts;
    return [score, lives, inCore('score'), inCore('lives')];
  }

  private get counts(): Counts {
    return Object(this.g.state) as Counts;
  }
}
