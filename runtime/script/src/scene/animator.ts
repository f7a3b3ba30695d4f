/** Plays a model's clips: the one that suits how its entity moves, at the pace that it moves. */
import * as THREE from 'three';
import type { ClipRoles } from '../shared/project';

const CROSS_FADE_SECONDS = 0.15;
/** What stands in for a role that has no clip. */
const STAND_INS = new Map([
  ['walk', ['run', 'idle']],
  ['run', ['walk', 'idle']],
  ['jump', ['fall']],
  ['fall', ['jump']],
]);
/** In the character's own heights a second: what a clip that stays in place is taken to be made for. */
const DEFAULT_PACES = new Map([
  ['walk', 1],
  ['run', 2.4],
]);
const RUNNING_PACE = 1.6;

export interface Motion {
  /** Along the ground, in blocks a second. */
  speed: number;
  air?: 'jump' | 'fall';
}

/** In any letter case, and with or without an exporter's "Armature|" or "Hero_" in front. */
function clipNamed(clips: THREE.AnimationClip[], name: string): THREE.AnimationClip | undefined {
  return (
    clips.find((each) => each.name === name) ??
    clips.find((each) => each.name.toLowerCase().split(/[|_]/).at(-1) === name.toLowerCase())
  );
}

interface Part {
  clip: THREE.AnimationClip;
  /** In heights a second, for one that walks or runs. */
  pace?: number;
}

/** A copy that ends where it began on the ground, since the rules move the entity, and how far it went. */
function inPlace(original: THREE.AnimationClip, model: THREE.Object3D, height: number): [THREE.AnimationClip, number] {
  let furthest = 0;
  const tracks = original.tracks.map((track) => {
    const { nodeName, propertyName } = THREE.PropertyBinding.parseTrackName(track.name);
    if (propertyName !== 'position') return track;
    const parent = (THREE.PropertyBinding.findNode(model, nodeName) as THREE.Object3D | null)?.parent;
    if (!parent) return track;
    // A cubic spline has a tangent on each side of every value.
    const stride = track.getValueSize();
    const pointAt = (key: number): THREE.Vector3 =>
      new THREE.Vector3().fromArray(track.values, key * stride + (stride - 3) / 2);
    const toModel = new THREE.Matrix3().setFromMatrix4(parent.matrixWorld);
    const last = track.times.length - 1;
    const drift = pointAt(last).sub(pointAt(0)).applyMatrix3(toModel).setY(0);
    if (drift.length() < 0.05 * height) return track;
    furthest = Math.max(furthest, drift.length());
    drift.applyMatrix3(toModel.invert());
    const copy = track.clone();
    track.times.forEach((time, key) => {
      const share = (time - track.times[0]) / (track.times[last] - track.times[0] || 1);
      pointAt(key)
        .addScaledVector(drift, -share)
        .toArray(copy.values, key * stride + (stride - 3) / 2);
    });
    return copy;
  });
  return [new THREE.AnimationClip(original.name, original.duration, tracks), furthest];
}

/** A model's clips by role and by name, which all its figures share. */
export class Repertoire {
  private readonly parts = new Map<string, Part>();

  /** `height` is the model's, in its own units. */
  constructor(
    private readonly clips: THREE.AnimationClip[],
    roles: ClipRoles,
    model: THREE.Object3D,
    height: number,
  ) {
    for (const [role, name] of Object.entries(roles)) {
      const original = name ? clipNamed(clips, name) : undefined;
      if (!original) continue;
      const [clip, distance] = inPlace(original, model, height);
      const pace = DEFAULT_PACES.get(role);
      const ownPace = distance / height / (clip.duration || 1);
      this.parts.set(role, { clip, pace: pace && name !== roles.idle ? ownPace || pace : undefined });
    }
  }

  has(name: string): boolean {
    return this.parts.has(name) || !!clipNamed(this.clips, name);
  }

  /** `pace` is in heights a second. */
  roleFor(pace: number, air: Motion['air']): string {
    if (air && (this.parts.has('jump') || this.parts.has('fall'))) return air;
    return pace === 0 ? 'idle' : pace > RUNNING_PACE ? 'run' : 'walk';
  }

  /** The rules may name a role too, where no clip has that very name. */
  partFor(name: string, isRole: boolean): Part | undefined {
    const named = isRole ? undefined : clipNamed(this.clips, name);
    if (named) return { clip: named };
    return [name, ...(STAND_INS.get(name) ?? [])].map((role) => this.parts.get(role)).find(Boolean);
  }
}

export class Animator {
  private readonly mixer: THREE.AnimationMixer;
  private playing?: THREE.AnimationAction;
  private part?: Part;
  private wanted?: string;
  private role = 'idle';
  private pace = 0;

  constructor(
    root: THREE.Object3D,
    private readonly repertoire: Repertoire,
  ) {
    this.mixer = new THREE.AnimationMixer(root);
  }

  /** `height` is the figure's, in blocks. */
  move({ speed, air }: Motion, height: number): void {
    this.pace = speed / (height || 1);
    this.role = this.repertoire.roleFor(this.pace, air);
  }

  /** With no `clip`, it plays what suits its motion. */
  update(clip: string | undefined, dt: number): void {
    const name = clip ?? this.role;
    const wanted = `${clip === undefined}/${name}`;
    if (wanted !== this.wanted) this.play(name, clip === undefined);
    this.wanted = wanted;
    const madeFor = clip === undefined ? this.part?.pace : undefined;
    // With no idle, it stands on the first moment of its walk.
    const rate = !madeFor ? 1 : this.pace && THREE.MathUtils.clamp(this.pace / madeFor, 0.5, 2.2);
    if (this.playing) this.playing.timeScale = rate;
    this.mixer.update(dt);
  }

  private play(name: string, isRole: boolean): void {
    const { repertoire, playing } = this;
    this.part = repertoire.partFor(name, isRole);
    if (isRole && name === 'idle') this.part ??= repertoire.partFor('walk', true);
    const next = this.part && this.mixer.clipAction(this.part.clip);
    if (next === playing && isRole && name !== 'idle') return;
    const holdsItsEnd = isRole && name === 'jump';
    next
      ?.reset()
      .setLoop(holdsItsEnd ? THREE.LoopOnce : THREE.LoopRepeat, Infinity)
      .play();
    if (next) next.clampWhenFinished = true;
    if (playing !== next) playing?.fadeOut(CROSS_FADE_SECONDS);
    if (playing !== next && this.wanted !== undefined) next?.fadeIn(CROSS_FADE_SECONDS);
    this.playing = next;
  }
}
