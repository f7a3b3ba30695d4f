import { Cue, Feedback, type Imports, Phase as CorePhase } from '../../generated/native';
import type { Game } from '../api';
import { type Flow, type LoadRules, type Phase, ROLES, type Role } from '../shared/messages';
import type { Languages, Meta } from '../shared/project';
import type { Picture } from '../shared/picture';
import { type Work, ask, warnOnce } from '../shared/port';
import { Script } from '../shared/script';
import { tr } from '../shared/texts';
import { textIn } from '../shared/wording';
import { steerCamera } from './cameras';
import { core, listAt, listenToCore, pass, passText, stackTexts, textAt, textOf } from './core';
import { power } from './determinism';
import { Outputs, createGame } from './game';
import { CpuHands, type CpuInput, enqueue } from './input';
import { origin } from './nearby';
import { type Notes, notesOn } from './notes';
import { Population } from './population';
import { Physics } from './rigid/physics';
import { errorOf } from './errors';
import { setVariable, thingIds, warnOfEvent } from './events';
import { Tally } from './tally';
import { Terrain } from './terrain';

const WARM_UP_TICKS = 60;
const NO_IDS: string[] = [];
const PHASES: Record<CorePhase, Phase> = {
  [CorePhase.Countdown]: 'countdown',
  [CorePhase.Play]: 'play',
  [CorePhase.Break]: 'break',
  [CorePhase.Over]: 'over',
};

/** One match: it answers the core's cues with the game's script and its rigid bodies. The core decides the order. */
export class Match {
  readonly meta: Meta;
  readonly out = new Outputs();
  readonly population: Population;
  readonly terrain: Terrain;
  readonly physics: Physics;
  /** Whether the core holds all of it. */
  readonly isSelfContained: boolean;
  readonly liveNotes: Notes;
  /** Those of an earlier moment, while the core shows that. */
  recalledNotes?: Notes;
  private readonly g: Game;
  private readonly isWarmUp: boolean;
  private readonly isEdited: boolean;
  /** Those of the saved game that it goes on from, until the first `init` has run. */
  private facts: string[][];
  private readonly firstVariables: [string, number | string][];
  private hasBegun = false;
  private readonly names: Partial<Flow['names']>;
  private readonly script: Script;
  private readonly tally: Tally;
  private readonly cpus = new Map<Role, CpuHands>();

  constructor({ settings, script, header, models, purpose, serial }: LoadRules, [blueprint, ...files]: Uint8Array[]) {
    this.isWarmUp = purpose === 'warmup';
    this.names = header.names ?? {};
    this.meta = settings.meta ?? {};
    pass(blueprint);
    core.createWorld(header.seed ?? 0, Number(this.isWarmUp));
    this.facts = purpose === 'match' ? (header.progress ?? []) : [];
    for (const fact of this.facts) {
      stackTexts(fact);
      core.addFact();
    }
    this.firstVariables = Object.entries(header.vars ?? {});
    this.isEdited = purpose === 'editor';
    // An editor's entities never move.
    this.isSelfContained = core.isSelfContained() !== 0 || this.isEdited;
    const kinds = this.isSelfContained ? {} : (settings.kinds ?? {});
    this.physics = new Physics(kinds, new Map(models.map((name, index) => [name, files[index]])));
    this.population = new Population(this.physics);
    this.terrain = new Terrain(this.physics, this.population, settings.materials);
    this.g = createGame(this.meta, header, this.population, this.terrain, this.physics, this.out);
    this.tally = new Tally(this.g, this.out.labels);
    this.liveNotes = notesOn(this.g, this.population, this.physics, this.out, () => this.ownRole());
    listenToCore(this.imports(serial));

    const seats = { player1: 'person', player2: 'cpu', ...(typeof header.seats === 'object' ? header.seats : {}) };
    for (const role of this.g.roles) if (seats[role] === 'cpu' || this.isWarmUp) this.cpus.set(role, new CpuHands());
    this.script = new Script(script, 'game.js', power);
  }

  get phase(): Phase {
    return this.isWarmUp ? 'warmup' : PHASES[core.phase() as CorePhase];
  }

  get notes(): Notes {
    return this.recalledNotes ?? this.liveNotes;
  }

  /** The core's count, or else a script's own `g.state.lives`. NaN where there is neither. */
  get lives(): number {
    const lives: unknown = this.tally.counts.lives ?? Object(this.g.state).lives;
    return typeof lives === 'number' ? Math.ceil(lives) : NaN;
  }

  *start(): Work {
    yield* this.physics.load();
    for (const [name, value] of this.firstVariables) setVariable(name, value);
    yield* this.answer(core.beginRound());
    for (let left = WARM_UP_TICKS; this.isWarmUp && left > 0 && core.phase() === CorePhase.Play; left--)
      yield* this.tick();
  }

  /** Of play, of the countdown or of a break. */
  tick(): Work {
    return this.answer(core.beginTick());
  }

  /** Plays on from a world that the core once wrote. Only for a self-contained game. */
  restore(world: Uint8Array): void {
    pass(world);
    core.restoreWorld();
    this.population.forgetKinds();
    this.tally.show();
    this.out.result = undefined;
  }

  picture(): Picture {
    const { state, extras, poses } = this.notes;
    const rows = listAt(core.allRows()).slice();
    const events = textAt(core.events());
    return { state, extras, poses, rows, events, origin: origin(), thingIds: this.isEdited ? NO_IDS : thingIds() };
  }

  /** Its facts, as JSON. It changes nothing. */
  savedGame(): string {
    return JSON.stringify([...JSON.parse(textAt(core.savedGame())), ...this.physics.facts()]);
  }

  flow(languages: Languages = ['en']): Flow {
    const [, tick, , round, waitLeft, winner] = listAt(core.flow());
    const { phase } = this;
    const nameOf = (role: Role): string | null => {
      if (this.isWarmUp) return null;
      if (!this.cpus.has(role)) return this.names[role] ?? null;
      return textIn(languages, this.meta.opponents?.[this.g.opponent] ?? 'CPU');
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
    const { state, extras, poses, speeds, saved } = this.notes;
    passText(this.isSelfContained ? '' : [state, extras, poses, speeds, saved].join('\n'));
    return BigInt.asUintN(64, core.hash()).toString(16).padStart(16, '0');
  }

  /** The seat that the person at the device has now. Null in a warm-up. */
  private ownRole(): Role | null {
    const persons = this.g.roles.filter((role) => !this.cpus.has(role));
    return this.isWarmUp ? null : (persons.find((role) => role === this.g.turn) ?? persons[0] ?? 'player1');
  }

  /** The script's promise jobs run at each yield. */
  private *answer(first: Cue): Work {
    const { g, script, tally } = this;
    for (let cue = first; cue !== Cue.Done; cue = core.proceed(cue)) {
      if (cue === Cue.Init) {
        if (this.meta.help) this.out.labels.set('tsumiki-help', this.meta.help, 'bottom-left', 'help');
        // A saved game's score and lives count for more than what `init` makes of them.
        const resumed = this.facts.length > 0 ? tally.counts : {};
        this.physics.resume(this.facts);
        if (this.facts.length > 0) tally.bind();
        this.facts = [];
        script.call('init', g);
        yield;
        this.hasBegun = true;
        tally.bind();
        tally.counts = resumed;
      } else if (cue === Cue.Call) {
        this.callForEvent();
        yield;
        tally.bind();
      } else if (cue === Cue.Begun) {
        tally.show();
      } else if (cue === Cue.Moved) {
        tally.showChange();
        if (this.isSelfContained || !core.isStill()) this.physics.step();
      } else if (cue === Cue.Intent && !this.isSelfContained) {
        for (const [role, hands] of this.cpus)
          enqueue({ role, ...hands.lineFor(script.call('cpu', g, role) as CpuInput) });
        steerCamera(g.camera, this.meta.camera === 'top');
      } else if (cue === Cue.Tick && !this.isSelfContained) {
        script.call('tick', g);
        yield;
        tally.bind();
      }
    }
  }

  private callForEvent(): void {
    const call = listAt(core.pendingCall());
    const [thing, player] = [call[0], call[1]].map((slot) => this.population.inSlot(slot) ?? null);
    const name = textOf(call.subarray(2));
    if (!this.script.has(name)) warnOnce(tr('An event calls "%1", which game.js does not export.', name));
    this.script.call(name, this.g, thing, player);
  }

  private imports(serial: number): Imports {
    const { population, tally, out, isSelfContained } = this;
    return {
      fetchMap: (index) => pass(ask({ type: 'needsMap', serial, index })[1]),
      loadedMap: () => {
        this.terrain.noteLoad();
        if (this.hasBegun) tally.bind();
      },
      changedHeight: (column, row) => void (isSelfContained || this.terrain.noteChange(column, row)),
      spawned: (slot) => void (isSelfContained || population.adopt(slot, thingIds())),
      removing: (slot) => void (isSelfContained || population.release(slot)),
      signalled: (name, seat, x, y, z) => out.addEffect(textAt(name), { role: ROLES[seat], x, y, z }),
      sounded: (asset) => out.addEffect(`sound:${textAt(asset)}`, null),
      happened: (what, kind, ...at) =>
        out.addFeedback({ what: Feedback[what].toLowerCase(), kind: population.kindNames()[kind], at }),
      changedHealth: (id, by, ...at) => out.addFeedback({ what: 'health', at, health: { id, by } }),
      burst: (effect, ...at) => out.addFeedback({ what: textAt(effect), at }),
      warned: (warning, place) => warnOfEvent(warning, textAt(place)),
      saved: () => void (out.savedGame = this.savedGame()),
      endedMatch: () => out.setResult({ score: Object(this.g.state).score }),
      failed(error, names) {
        throw errorOf(error, textAt(names));
      },
    };
  }
}
