import type { Kind, Meta, Touch } from '../shared/messages';
import { tr } from '../shared/texts';

import type { Entity, Game } from '../api';

const USUAL_LIVES = 3;
/** After being hurt, a player cannot be hurt again for this long. */
const SAFE_TICKS = 45;

interface Tally {
  score?: number;
  lives?: number;
}

/** What happens with no code when a seat's entity meets a kind that has a `touch`. Its counts live in `g.state`. */
export class Touches {
  private readonly touches: [string, Touch][];
  private readonly homes = new WeakMap<Entity, { x: number; y: number; z: number }>();
  private readonly safeUntil = new WeakMap<Entity, number>();
  private shown?: Tally;

  constructor(
    kinds: Record<string, Kind>,
    private readonly meta: Meta,
    private readonly g: Game,
  ) {
    this.touches = Object.entries(kinds).flatMap(([name, { touch }]) => (touch?.result ? [[name, touch]] : []));
  }

  begin(): void {
    this.shown = undefined;
    this.showTally();
  }

  /** Call after the game's own `tick`, which sees the same hits first and may remove what it deals with. */
  apply(): void {
    if (this.touches.length === 0) return;
    const players = this.g.entities().filter((entity) => entity.role !== null);
    for (const player of players)
      if (!this.homes.has(player)) this.homes.set(player, { x: player.x, y: player.y, z: player.z });
    const playerKinds = new Set(players.map((player) => player.kind));
    const hits: { pair: Entity[]; touch: Touch }[] = [];
    for (const [kind, touch] of this.touches)
      for (const playerKind of playerKinds)
        for (const pair of this.g.hits(playerKind, kind)) hits.push({ pair, touch });
    for (const { pair, touch } of hits) {
      const [player, thing] = pair[0].role ? pair : pair.reverse();
      if (player.role && !thing.role && player.alive && thing.alive) this.meet(player, thing, touch);
    }
    this.showTally();
  }

  private get tally(): Tally {
    return Object(this.g.state) as Tally;
  }

  private uses(result: Touch['result']): boolean {
    return this.touches.some(([, touch]) => touch.result === result);
  }

  private showTally(): void {
    const { g, tally, shown } = this;
    if (shown && tally.score === shown.score && tally.lives === shown.lives) return;
    if (this.uses('collect')) g.label('tsumiki-score', tr('Score: %1', (tally.score ??= 0)), 'top-left');
    if (this.uses('hurt') && g.roles.length === 1) {
      const lives = (tally.lives ??= this.meta.lives ?? USUAL_LIVES);
      g.label('tsumiki-lives', lives > 10 ? `♥ × ${lives}` : '♥'.repeat(Math.max(lives, 0)), 'top-right');
    }
    this.shown = { score: tally.score, lives: tally.lives };
  }

  private meet(player: Entity, thing: Entity, touch: Touch): void {
    const { g, tally } = this;
    if (touch.result === 'hurt' && g.tick < (this.safeUntil.get(player) ?? 0)) return;
    g.effect(`touch:${thing.kind}`, { role: player.role, x: thing.x, y: thing.y, z: thing.z });
    if (touch.result === 'collect') {
      g.remove(thing);
      tally.score = (tally.score ?? 0) + (touch.score ?? 1);
    } else if (touch.result === 'map') {
      this.travel(player, touch.map ?? '');
    } else if (g.roles.length > 1) {
      g.endRound(g.roles.find((role) => (role === player.role) === (touch.result === 'win')) ?? null);
    } else if (touch.result === 'win') {
      g.endMatch(player.role, { score: tally.score });
    } else {
      this.hurt(player);
    }
  }

  private hurt(player: Entity): void {
    const { g, tally } = this;
    tally.lives = (tally.lives ?? this.meta.lives ?? USUAL_LIVES) - 1;
    if (tally.lives <= 0) return g.endMatch(null, { score: tally.score });
    Object.assign(player, this.homes.get(player), { vx: 0, vy: 0, vz: 0 });
    this.safeUntil.set(player, g.tick + SAFE_TICKS);
  }

  /** On a map with no start for it, the player arrives in the middle. */
  private travel({ kind, role }: Entity, map: string): void {
    this.g.loadMap(map);
    if (!this.g.entities().some((entity) => entity.role === role)) this.g.spawn(kind, { role });
  }
}
