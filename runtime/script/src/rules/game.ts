import { MAX_COORDINATE } from '../../generated/native';
import type { Game } from '../api';
import { type Effect, type Happened, ROLES, type ReplayHeader } from '../shared/messages';
import type { Meta, Wording } from '../shared/project';
import { wordingOf } from '../shared/wording';
import { core, listAt } from './core';
import type { Entity } from './entity';
import { seatInput } from './input';
import { Captions } from './labels';
import type { Population } from './population';
import { eventAccess } from './events';
import type { Terrain } from './terrain';
import { integer, jsonOf, seatOf, seatOrNone } from './values';
import { pick } from './picking';
import type { Physics } from './rigid/physics';

/** In one frame. */
const MAX_FEEDBACK = 64;
/** Only a long run with nothing drawn gets near it. */
const MAX_WAITING_EFFECTS = 100_000;

/** What the rules have said to the outside. */
export class Outputs {
  effects: Effect[] = [];
  /** No script sees these, so that they are no part of what a game is written against. */
  feedback: Happened[] = [];
  /** How many effects there have ever been, and how many deaths. */
  effectCount = 0;
  deathCount = 0;
  readonly labels = new Captions();
  result?: { score: string; text: Wording };
  /** JSON of the latest, until the window has been sent it. */
  savedGame?: string;

  addEffect(name: string, data: unknown): void {
    if (this.effects.length >= MAX_WAITING_EFFECTS) this.effects.splice(0, MAX_WAITING_EFFECTS / 2);
    this.effectCount++;
    this.effects.push({ name: String(name), data: JSON.parse(jsonOf(data, 'data')) });
  }

  addFeedback(happened: Happened): void {
    if (happened.what === 'death') this.deathCount++;
    if (this.feedback.length < MAX_FEEDBACK) this.feedback.push(happened);
  }

  /** For ticks that were only passed through. */
  silence(): void {
    this.effects = [];
    this.feedback = [];
    this.savedGame = undefined;
  }

  /** The first one counts. */
  setResult(result?: { score?: unknown; text?: unknown }): void {
    this.result ??= { score: String(result?.score ?? ''), text: wordingOf(result?.text ?? '') };
  }
}

function optionsOf(meta: Meta, chosen: Record<string, number> = {}): Record<string, number> {
  const options = Object.entries(meta.options ?? {}).map(([name, { min = -Infinity, max = Infinity, ...option }]) => {
    const value = chosen[name] ?? option.default ?? Math.max(min, 0);
    return [name, Math.min(Math.max(value, min), max)];
  });
  return Object.fromEntries(options);
}

export function createGame(
  meta: Meta,
  header: ReplayHeader,
  population: Population,
  terrain: Terrain,
  physics: Physics,
  out: Outputs,
): Game {
  const roles = ROLES.slice(0, meta.seats ?? 1);
  const inputs = ROLES.map((_, seat) => seatInput(seat));
  const g: Game = {
    ...eventAccess(population, () => Object(g.state)),
    state: {},
    saved: header.saved ?? {},
    turn: null,
    camera: null,
    roles: [...roles],
    options: optionsOf(meta, header.options),
    opponent: header.opponent ?? 0,
    map: terrain.access,
    get tick() {
      return core.roundTick();
    },
    get round() {
      return listAt(core.flow())[3];
    },
    get wins() {
      return Object.fromEntries(roles.map((role, seat) => [role, listAt(core.flow())[6 + seat]]));
    },
    get field() {
      return terrain.field;
    },
    input: (role = 'player1') => inputs[seatOf(role)],
    spawn: (kind, fields) => population.spawn(kind, fields),
    remove: (entity) => population.remove(entity),
    entities: (kind) => population.entities(kind),
    hits: (kindA, kindB) => population.hits(kindA, kindB),
    body: (entity) => physics.handleOf(entity as Entity),
    pick: (ray, target) => pick(ray, target, physics),
    loadMap: (name) => terrain.load(name),
    random: (count) => core.randomBelow(integer(count, 'g.random(n)', MAX_COORDINATE, 1)),
    effect: (name, data) => out.addEffect(name, data),
    label: (id, text, anchor) => out.labels.set(id, text, anchor),
    endRound: (winner) => core.endRound(seatOrNone(winner)),
    endMatch(winner, result) {
      core.endMatch(seatOrNone(winner));
      out.setResult(result);
    },
  };
  return g;
}
