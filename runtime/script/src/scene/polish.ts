import * as THREE from 'three';
import type { Happened, Show } from '../shared/messages';
import type { Kind, Settings } from '../shared/project';
import type { Shown } from './appearances';
import { Blobs } from './blobs';
import { Bursts } from './bursts';
import type { Treatment } from './draw/treatments';
import { Glows } from './glows';
import { HitNumbers } from './hitNumbers';

const DEFAULT_EFFECTS: Partial<Record<string, string>> = { jump: 'dust', land: 'dust', splash: 'splash' };
/** In blocks: how far in front of the camera the middle of things is taken to be, where no one is played. */
const FOCUS_DISTANCE = 10;

/** A shot or a script's bullet leaves nothing, since there may be thousands. */
function defaultVanishingOf({ body, health, events }: Kind): string {
  if (health || (body === 'walker' && events)) return 'puff';
  return events ? 'sparkle' : 'none';
}

/** What is drawn around the figures: small effects, numbers, blobs and glows. Each is there only if asked for. */
export class Polish {
  private readonly isOn: boolean;
  private readonly bursts: Bursts;
  private readonly blobs?: Blobs;
  private readonly numbers?: HitNumbers;
  private readonly glows = new Glows();
  private tick = 0;
  private readonly origin = new THREE.Vector3();

  constructor(
    private readonly settings: Settings,
    private readonly isTop: boolean,
  ) {
    this.isOn = settings.meta?.polish === true;
    this.bursts = new Bursts(isTop);
    this.blobs = this.isOn && !isTop ? new Blobs() : undefined;
    this.numbers = (settings.meta?.hitNumbers ?? this.isOn) ? new HitNumbers(isTop) : undefined;
  }

  /** `origin` is the picture's, in blocks. */
  update(figures: ReadonlyMap<number, Shown>, show: Show, origin: THREE.Vector3): void {
    const {
      feedback,
      view,
      flow: { tick },
    } = show;
    // After a seek or a new round, what was in the air belongs to another moment.
    if (tick < this.tick || (tick > this.tick && view.dt === 0)) {
      this.bursts.clear();
      this.numbers?.clear();
    }
    this.tick = tick;
    const shift = this.origin.clone().sub(origin);
    this.origin.copy(origin);
    this.bursts.moveBy(shift);
    this.numbers?.moveBy(shift);
    this.numbers?.update(show, figures);
    this.bursts.passTime(view.dt);
    for (const happened of feedback)
      this.bursts.add(this.effectOf(happened), new THREE.Vector3(...happened.at).divideScalar(1000));
  }

  extras(figures: ReadonlyMap<number, Shown>, { floors }: Show, camera: THREE.Camera): THREE.Object3D[] {
    return [
      ...this.bursts.meshes(),
      ...(this.blobs?.under(figures, floors) ?? []),
      ...(this.numbers?.sprites(camera) ?? []),
      ...this.glows.of(figures, focusOf(figures, camera)),
    ];
  }

  treatments(figures: ReadonlyMap<number, Shown>, { view }: Show): Map<THREE.Object3D, Treatment> {
    const treatments = new Map<THREE.Object3D, Treatment>();
    for (const { figure, costume, flashes, isPlayed } of this.isOn ? figures.values() : []) {
      const isOpaque = (costume.appearance.opacity ?? 1) === 1;
      const showsThrough = isPlayed && isOpaque && !this.isTop && !view.camera;
      if (flashes || showsThrough) treatments.set(figure.object, { flashes, showsThrough });
    }
    return treatments;
  }

  private effectOf({ what, kind: name }: Happened): string {
    if (name === undefined) return what;
    const kind = this.settings.kinds?.[name] ?? {};
    if (what === 'vanish') return kind.appearance?.vanish ?? (this.isOn ? defaultVanishingOf(kind) : 'none');
    if (!this.isOn) return 'none';
    // A player with no health is taken back to the start.
    return what === 'hit' && !kind.health ? 'puff' : (DEFAULT_EFFECTS[what] ?? 'none');
  }
}

function focusOf(figures: ReadonlyMap<number, Shown>, camera: THREE.Camera): THREE.Vector3 {
  for (const { figure, isPlayed } of figures.values()) if (isPlayed) return figure.object.position;
  return camera.getWorldDirection(new THREE.Vector3()).multiplyScalar(FOCUS_DISTANCE).add(camera.position);
}
