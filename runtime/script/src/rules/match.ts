import type { Game } from '../api';
import { type Flow, type LoadRules, type Meta, type Phase, ROLES, type Role } from '../shared/messages';
import type { Picture } from '../shared/picture';
import type { Work } from '../shared/port';
import { Script } from '../shared/script';
import { steerCamera } from './cameras';
import { core, listAt, pass } from './core';
import { power } from './determinism';
import { Outputs, createGame } from './game';
import { CpuHands, type CpuInput, enqueue } from './input';
import { Population } from './population';
import { Terrain } from './terrain';
import { jsonOf } from './values';
import { Touches } from './touches';
import { Physics } from './rigid/physics';

const CAMERAS = ['fixed', 'follow', 'first-person', 'top'];
const PHASES: Phase[] = ['countdown', 'play', 'break', 'over'];
const WARM_UP_TICKS = 60;

/** One match: the core, the game's rules, and the order in which they run. */
export class Match {
  readonly meta: Meta;
  readonly out = new Outputs();
  readonly population: Population;
  readonly terrain: Terrain;
  readonly g: Game;
  private readonly physics: Physics;
  private readonly isWarmUp: boolean;
  private readonly names: Partial<Flow['names']>;
  private readonly script: Script;
  private readonly touches: Touches;
  private readonly startMap: string;
  private readonly cpus = new Map<Role, CpuHands>();

  constructor({ settings, maps, startMap, script, header, models, purpose }: LoadRules, blobs: Uint8Array[]) {
    this.isWarmUp = purpose === 'warmup';
    this.names = header.names ?? {};
    this.meta = settings.meta ?? {};
    const { camera = 'fixed', rounds = 1, countdown = 3, field: { width = 0, depth = 0, height = 0 } = {} } = this.meta;
    core.createWorld(
      header.seed ?? 0,
      CAMERAS.indexOf(camera),
      rounds,
      this.isWarmUp ? 0 : countdown,
      width,
      depth,
      height,
    );
    const files = new Map(models.map((name, index) => [name, blobs[maps.length + index]]));
    this.physics = new Physics(purpose === 'editor' ? {} : (settings.kinds ?? {}), files);
    this.population = new Population(settings.kinds ?? {}, this.physics);
    this.terrain = new Terrain(maps, blobs, this.population, this.physics);
    this.g = createGame(this.meta, header, this.population, this.terrain, this.physics, this.out);
    this.startMap = startMap;
    this.touches = new Touches(settings.kinds ?? {}, this.meta, this.g);

    const seats = { player1: 'person', player2: 'cpu', ...(typeof header.seats === 'object' ? header.seats : {}) };
    for (const role of this.g.roles) if (seats[role] === 'cpu' || this.isWarmUp) this.cpus.set(role, new CpuHands());
    this.script = new Script(script, 'game.js', power);
  }

  get phase(): Phase {
    return this.isWarmUp ? 'warmup' : PHASES[core.phase()];
  }

  /** The seat that the person at the device has now. Null in a warm-up. */
  get ownRole(): Role | null {
    const persons = this.g.roles.filter((role) => !this.cpus.has(role));
    return this.isWarmUp ? null : (persons.find((role) => role === this.g.turn) ?? persons[0] ?? 'player1');
  }

  *start(): Work {
    yield* this.physics.load();
    yield* this.beginRound();
    for (let left = WARM_UP_TICKS; this.isWarmUp && left > 0 && PHASES[core.phase()] === 'play'; left--)
      yield* this.tick();
  }

  private *beginRound(): Work {
    core.restartIds();
    this.terrain.load(this.startMap);
    if (this.meta.help) this.g.label('tsumiki-help', this.meta.help, 'bottom-left');
    this.script.call('init', this.g);
    yield;
    this.touches.begin();
    core.adoptFacings();
  }

  /** One tick of the countdown or of a break. */
  *wait(): Work {
    if (core.waitTick()) yield* this.beginRound();
  }

  *tick(): Work {
    for (const [role, hands] of this.cpus)
      enqueue({ role, ...hands.lineFor(this.script.call('cpu', this.g, role) as CpuInput) });
    steerCamera(this.g.camera, this.meta.camera === 'top');
    core.readInput();
    core.steer();
    this.script.call('tick', this.g);
    yield;
    this.touches.apply();
    core.moveBodies();
    this.physics.step();
  }

  picture(): Picture {
    return this.population.picture(this.g.state);
  }

  flow(): Flow {
    const [, tick, , round, waitLeft, winner] = listAt(core.flow());
    const { phase } = this;
    const nameOf = (role: Role): string | null => {
      if (this.isWarmUp) return null;
      return this.cpus.has(role) ? (this.meta.opponents?.[this.g.opponent] ?? 'CPU') : (this.names[role] ?? null);
    };
    return {
      tick,
      round,
      wins: this.g.wins,
      phase,
      winner: phase === 'over' ? (ROLES[winner] ?? null) : null,
      countLeft: phase === 'countdown' ? waitLeft : 0,
      breakLeft: phase === 'break' ? waitLeft : 0,
      names: { player1: nameOf('player1'), player2: nameOf('player2') },
    };
  }

  /** Of the core's state and of the game's own JSON. */
  hash(): string {
    const { state, extras, poses } = this.picture();
    const text = [
      state,
      extras,
      poses,
      this.physics.speeds(),
      jsonOf(this.g.saved, 'g.saved'),
      ...this.population.kindNames(),
    ].join('\n');
    const units = new Uint16Array(text.length);
    for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
    pass(new Uint8Array(units.buffer));
    return BigInt.asUintN(64, core.hash()).toString(16).padStart(16, '0');
  }
}
