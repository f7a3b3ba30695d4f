import type { Game } from '../api';
import { core } from './core';
import type { Captions } from './labels';

interface Counts {
  score?: number;
  lives?: number;
}

/** The core's score and lives as a game sees them: in `g.state`, where a script may change them, and as labels. */
export class Tally {
  /** What the match begins with. NaN for what it does not count. */
  private readonly first = { score: core.score(), lives: core.lives() };
  private shown?: Counts;

  constructor(
    private readonly g: Game,
    private readonly labels: Captions,
  ) {}

  get score(): number | undefined {
    return this.counts.score;
  }

  addPoints(points: number): void {
    this.counts.score = (this.counts.score ?? 0) + points;
  }

  /** Returns what is left, as a whole number. */
  takeLife(): number {
    const { counts } = this;
    counts.lives = (counts.lives ?? this.first.lives) - 1;
    return counts.lives <= 0 ? 0 : Math.min(Math.ceil(counts.lives) || 1, 2 ** 30);
  }

  /** For a game with no script, whose core has gone back to another tick. */
  copyFromCore(): void {
    const all = Object.entries({ score: core.score(), lives: core.lives() });
    this.g.state = Object.fromEntries(all.filter(([, count]) => !Number.isNaN(count)));
    this.show();
  }

  show(): void {
    const { labels, counts, first } = this;
    if (!Number.isNaN(first.score)) labels.set('tsumiki-score', (counts.score ??= 0), 'top-left', 'score');
    if (!Number.isNaN(first.lives)) {
      const lives = (counts.lives ??= first.lives);
      labels.set('tsumiki-lives', lives > 10 ? `♥ × ${lives}` : '♥'.repeat(Math.max(lives, 0)), 'top-right');
    }
    this.shown = { score: counts.score, lives: counts.lives };
  }

  showChange(): void {
    const { counts, shown } = this;
    if (counts.score !== shown?.score || counts.lives !== shown?.lives) this.show();
  }

  private get counts(): Counts {
    return Object(this.g.state) as Counts;
  }
}
