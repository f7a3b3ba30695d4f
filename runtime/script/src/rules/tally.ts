import type { Game } from '../api';
import { tr } from '../shared/texts';
import { core } from './core';

interface Counts {
  score?: number;
  lives?: number;
}

/** The core's score and lives as a game sees them: in `g.state`, where a script may change them, and as labels. */
export class Tally {
  /** What the match begins with. NaN for what it does not count. */
  private readonly first = { score: core.score(), lives: core.lives() };
  private shown?: Counts;

  constructor(private readonly g: Game) {}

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
    const { g, counts, first } = this;
    if (!Number.isNaN(first.score)) g.label('tsumiki-score', tr('Score: %1', (counts.score ??= 0)), 'top-left');
    if (!Number.isNaN(first.lives)) {
      const lives = (counts.lives ??= first.lives);
      g.label('tsumiki-lives', lives > 10 ? `♥ × ${lives}` : '♥'.repeat(Math.max(lives, 0)), 'top-right');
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
