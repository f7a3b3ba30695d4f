import type { SeatStatus, Status } from 'tsumiki/player';
import type { CameraPose, LoadRules, PictureHeader, Role, Show, View } from '../shared/messages';
import type { Meta } from '../shared/project';
import { looksOf } from '../shared/looks';
import { type Picture, snapshotOf } from '../shared/picture';
import { Address, post } from '../shared/port';
import type { Report, StatusReply } from '../shared/replies';
import type { EventState } from '../shared/events';
import { textIn } from '../shared/wording';
import { belongingsOf } from './belongings';
import { EdgeGlide, directed, gameCamera, homeCamera } from './cameras';
import { core, listAt } from './core';
import { labelsFor } from './labels';
import type { Match } from './match';
import { type Nearby, nearbyMaps, restingThingsOn, seenFrom } from './nearby';
import { ShownMaps } from './shownMaps';
import { eventOverlayOf } from './eventOverlay';
import { TopsSurvey } from './tops';
import { seatOf } from './values';
import { NO_VITALS, vitalsOf } from './vitals';
import { MapReporter, NOWHERE } from './whereabouts';

const RECORD_LETTERS_A_TICK = 8192;
const TURNED_BY_MOUSE: Meta['camera'][] = ['follow', 'first-person'];

const headerOf = ({ state, extras, poses, events, origin }: Picture): PictureHeader => ({
  state,
  extras,
  poses,
  events,
  origin,
});

/** Tells the scene and the window how a match looks. */
export class Display {
  private readonly tops = new TopsSurvey();
  private readonly shownMaps = new ShownMaps();
  private readonly glide = new EdgeGlide();
  private previous?: Picture;
  private current?: Picture;
  private hasNewPictures = true;
  private sentIds: Show['thingIds'];
  /** What the scene's resting things were made from. */
  private sentNearby?: string;
  /** Whether events had moved the camera in the last frame. */
  private wasDirected = false;
  /** The map of the last status. */
  private mapIndex?: number;
  /** `g.saved` as it was last sent, and the step at which it was last looked at. */
  private records = { json: '', step: -Infinity };
  private readonly maps: MapReporter;
  /** The last that the scene was sent, and the step at which a life has been lost since. */
  private shown?: Show;
  private diedAt?: number;

  constructor(
    private readonly match: Match,
    private readonly load: Pick<LoadRules, 'match' | 'serial'>,
  ) {
    this.maps = new MapReporter(match.meta.hud);
  }

  get present(): Picture {
    return (this.current ??= this.match.picture());
  }

  /** Call when the world has changed, with the picture to blend from if there is one. */
  moveOn(previous?: Picture): void {
    this.previous = previous;
    this.current = undefined;
    this.hasNewPictures = true;
  }

  /** Call when the scene has been replaced by one that has seen no picture. */
  resendPictures(): void {
    this.sentIds = this.sentNearby = undefined;
    this.shown = undefined;
    this.tops.forget();
    this.hasNewPictures = true;
  }

  report(): void {
    const { match } = this;
    const [previous, present] = this.pictures();
    const parts = {
      previous,
      present,
      kinds: match.population.kindNames(),
      flow: match.flow(),
      myRole: match.notes.ownRole,
      looks: looksOf(match.meta),
    };
    const snapshot = snapshotOf({
      ...parts,
      effects: match.out.effects,
      match: this.load.match,
      device: 'pc',
      alpha: 1,
      languages: ['en'],
    });
    post<Report>(Address.Window, { type: 'report', text: JSON.stringify({ ...snapshot, hash: match.hash() }) });
  }

  /** `isRunning` is for a frame of play in real time, rather than a still or the end of a seek. */
  show(wanted: View, draws: boolean, isRunning = false): void {
    const { match } = this;
    const { meta, out, terrain, notes } = match;
    const { ownRole, camera: steered } = notes;
    const view = { ...wanted, alpha: meta.interpolate && match.phase === 'play' ? wanted.alpha : 1 };
    const effects = out.effects.splice(0);
    const feedback = out.feedback.splice(0);
    const hasDied = this.noteDeath(feedback, isRunning);
    // The rules have put the player back already. Until the window asks for another tick, the scene stays as it was.
    const held = hasDied && match.phase === 'play' ? this.shown : undefined;
    const pictures = this.hasNewPictures && !held ? this.pictures() : undefined;
    const myRole = ownRole && (view.role ?? ownRole);
    const seat = seatOf(myRole ?? 'player1');
    const [yaw, pitch, turns, followedId] = listAt(core.seatLook(seat));
    const [, , hintedId] = listAt(core.standingOfSeat(seat));
    const [playerId = 0, playerX = 0, playerZ = 0] = listAt(core.playedBySeat(seat));
    const events = JSON.parse(this.present.events) as EventState;
    const isPlayed = myRole !== null && match.phase !== 'over';
    const home = homeCamera(view);
    const ridesEntity = !view.camera && !steered && followedId !== 0 && TURNED_BY_MOUSE.includes(meta.camera);
    const inEyes = ridesEntity && meta.camera === 'first-person' && !view.gizmos?.camera;
    const nearby = nearbyMaps();
    const [resting, restingRows] = (pictures && this.newRestingThings(nearby)) ?? [];
    const pose = gameCamera(steered, meta.camera ?? 'fixed', seat, view);
    const glided = this.glide.from(pose, home, this.present.origin, view.dt, !steered && followedId === 0);
    const show: Show = {
      type: 'show',
      map: terrain.name,
      view,
      draws,
      match: this.load.match,
      myRole,
      flow: match.flow(view.languages),
      effects,
      feedback,
      floors: meta.polish && draws ? [...listAt(core.floorsUnderWalkers())] : [],
      kinds: match.population.kindNames(),
      pictures: pictures && [headerOf(pictures[0]), headerOf(pictures[1])],
      thingIds: pictures && this.newIdsOf(pictures),
      field: terrain.field,
      hasMap: terrain.hasMap,
      mapSize: terrain.size,
      nearby,
      resting,
      weather: terrain.weather,
      home,
      camera: view.camera ?? this.direct(glided, home, events, view),
      hiddenId: inEyes ? followedId : 0,
      hintedId: isPlayed ? hintedId : 0,
      playerId,
      featuredIds: [core.speakerId(), core.focusId()].filter((id) => id !== 0),
      tops: draws && !held ? this.tops.around(events.map, playerX, playerZ) : undefined,
    };
    this.shown = held
      ? {
          ...held,
          view: { ...view, alpha: 1 },
          effects,
          feedback,
          pictures: undefined,
          thingIds: undefined,
          resting: undefined,
        }
      : show;
    post(Address.Scene, this.shown, ...(pictures ?? []).map(({ rows }) => rows), ...(restingRows ? [restingRows] : []));
    if (pictures) this.hasNewPictures = false;
    if (!draws) return;

    if (!held) this.shownMaps.publish(nearby);
    const slots = feedback.flatMap(({ what, kind }) => (kind && meta.soundSlots?.[what] ? [`slot:${what}`] : []));
    const { countLeft, phase, winner, names, wins } = show.flow;
    const seatStatus = (role: Role): SeatStatus => ({ name: names[role] ?? '', wins: wins[role] ?? 0 });
    const status: Status = {
      step: core.matchStep(),
      countLeft,
      isInBreak: phase === 'break',
      isOver: phase === 'over',
      first: seatStatus('player1'),
      second: seatStatus('player2'),
      winner: winner && seatOf(winner),
      score: notes.result?.score ?? '',
      resultText: (notes.result && textIn(view.languages, notes.result.text)) ?? '',
      saved: (phase === 'over' ? notes.saved : this.changedRecords()) ?? '',
      turn: seatOf(ownRole ?? 'player1'),
      yaw,
      pitch,
      turns,
      usesMouseLook: ridesEntity,
      hasCrosshair: inEyes && myRole !== null,
      labels: myRole ? labelsFor(view, notes.labels) : [],
      effects: myRole ? [...new Set([...effects.map(({ name }) => name), ...slots])] : [],
      eventOverlay: eventOverlayOf(
        meta,
        held ? { ...events, fade: 0, message: null } : events,
        view.languages,
        isPlayed,
      ),
      vitals: myRole ? vitalsOf(match, seat, view.languages, hasDied) : NO_VITALS,
      whereabouts: isPlayed && !held ? this.maps.report(seat, view.languages, isRunning) : NOWHERE,
      belongings: belongingsOf(meta, view.languages),
      savedGame: out.savedGame ?? '',
      askedSave: this.offeredSave(view, isPlayed),
    };
    post<StatusReply>(Address.Window, { type: 'status', serial: this.load.serial, status });
    out.savedGame = undefined;
  }

  /** Returns whether a life has been lost in the latest frame that ran a tick. */
  private noteDeath(feedback: Show['feedback'], isRunning: boolean): boolean {
    if (feedback.some(({ what }) => what === 'death')) this.diedAt = core.matchStep();
    if (!isRunning || this.diedAt !== core.matchStep()) this.diedAt = undefined;
    return this.diedAt !== undefined;
  }

  /** Where the window asks, and after a door, for the player to keep as the autosave if it likes. */
  private offeredSave(view: View, isPlayed: boolean): string | null {
    const [mapIndex] = listAt(core.presentMap());
    const hasArrived = isPlayed && this.mapIndex !== undefined && this.mapIndex !== mapIndex;
    this.mapIndex = mapIndex;
    if (!view.asksForSave && !hasArrived) return null;
    return core.isFitToSave() ? this.match.savedGame() : '';
  }

  /** A large one is looked at less often. One that is no JSON for the moment fails only if the match ends so. */
  private changedRecords(): string | undefined {
    const { json, step } = this.records;
    const isDue = Math.abs(core.matchStep() - step) > json.length / RECORD_LETTERS_A_TICK;
    if (this.match.isSelfContained || !isDue) return undefined;
    try {
      this.records = { json: this.match.notes.saved, step: core.matchStep() };
    } catch {
      return undefined;
    }
    return this.records.json === json ? undefined : this.records.json;
  }

  private newIdsOf([previous, present]: [Picture, Picture]): Show['thingIds'] {
    if (previous.thingIds === this.sentIds?.[0] && present.thingIds === this.sentIds[1]) return undefined;
    return (this.sentIds = [previous.thingIds, present.thingIds]);
  }

  private newRestingThings(nearby: Nearby[]): ReturnType<typeof restingThingsOn> | undefined {
    const source = JSON.stringify([this.present.origin, nearby]);
    if (source === this.sentNearby) return undefined;
    this.sentNearby = source;
    return restingThingsOn(nearby);
  }

  /** A fixed camera has no pose of its own, and has to be sent home afterwards. */
  private direct(
    pose: CameraPose | undefined,
    home: CameraPose,
    events: EventState,
    view: View,
  ): CameraPose | undefined {
    const { wasDirected } = this;
    this.wasDirected = events.pull > 0 || events.shake > 0;
    if (!this.wasDirected) return pose ?? (wasDirected ? home : undefined);
    const before = JSON.parse(this.pictures()[0].events) as EventState;
    return directed(pose ?? home, this.match.meta.camera, [before, events], view.alpha);
  }

  private pictures(): [Picture, Picture] {
    return [seenFrom(this.present, this.previous ?? this.present), this.present];
  }
}
