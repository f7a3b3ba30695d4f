import * as THREE from 'three';
import type { Watched } from 'tsumiki/player';
import type { Show } from '../shared/messages';
import type { Meta } from '../shared/project';
import type { Shown } from './appearances';
import { SheetSprite } from './sprites';

/** Of what hides somebody. */
const FADED = 0.3;
const FADE_SECONDS = 0.25;
/** More ticks than this between two frames are a cut, and nothing is still fading after one. */
const LONGEST_FRAME = 10;
/** As shares of the player's depth: where a tall thing begins to fade as it nears the camera, and where it is gone. */
const [NEAR_WHOLE, NEAR_GONE] = [0.76, 0.6];
/** In blocks. Anything wider is part of the level, however near its middle is. */
const WIDEST_NEAR_THING = 7;

const box = new THREE.Box3();
const [point, size] = [new THREE.Vector3(), new THREE.Vector3()];

/** From somebody's chest to the camera. */
interface Sight {
  id: number;
  line: THREE.Line3;
  height: number;
}

/**
 * Keeps the player and whoever is speaking in sight. Figures that are in the way are faded here, and the window cuts
 * the land away. Whatever is not in the way is drawn just as it would be otherwise.
 */
export class ClearView {
  /** Those of one costume's figures, from their position and before their scale. */
  private readonly bounds = new WeakMap<object, THREE.Box3>();
  private readonly raycaster = new THREE.Raycaster();
  private readonly forward = new THREE.Vector3();
  private opacities = new Map<number, number>();
  private tick = NaN;

  constructor(private readonly meta: Meta) {}

  /** Whom to keep in sight, and the opacity of each figure that is not whole. */
  of(figures: ReadonlyMap<number, Shown>, show: Show, camera: THREE.Camera): [Watched[], Map<THREE.Object3D, number>] {
    const watched: Watched[] = [];
    const sights: Sight[] = [];
    for (const id of this.idsIn(figures, show)) {
      const shown = figures.get(id);
      if (!shown) continue;
      const { base, height } = shown;
      const feet = shown.figure.object.position.clone().setY(base);
      watched.push({ feet: feet.toArray(), height, clearsGround: id !== show.playerId });
      const line = new THREE.Line3(feet.setY(base + 0.6 * height), camera.position);
      if (camera instanceof THREE.PerspectiveCamera) sights.push({ id, line, height });
    }
    camera.getWorldDirection(this.forward);
    return [watched, this.fade(figures, show, sights)];
  }

  private idsIn(figures: ReadonlyMap<number, Shown>, { view, playerId, featuredIds }: Show): number[] {
    const { camera, framing } = this.meta;
    if (view.camera || view.gizmos?.camera || camera === 'first-person' || framing?.clearsView === false) return [];
    return figures.get(playerId)?.costume.isWalker ? [playerId, ...featuredIds] : featuredIds;
  }

  private fade(
    figures: ReadonlyMap<number, Shown>,
    { view, flow: { tick }, playerId }: Show,
    sights: Sight[],
  ): Map<THREE.Object3D, number> {
    const isSteady = tick - this.tick <= LONGEST_FRAME && (tick === this.tick || view.dt > 0) && tick >= this.tick;
    const step = isSteady ? view.dt / FADE_SECONDS : 1;
    const before = this.opacities;
    const byObject = new Map<THREE.Object3D, number>();
    const followed = this.meta.camera === 'follow' ? sights.find(({ id }) => id === playerId) : undefined;
    [this.tick, this.opacities] = [tick, new Map()];
    for (const [id, shown] of sights.length > 0 || before.size > 0 ? figures : []) {
      const isKept = shown.isPlayed || !shown.isSeen || sights.some((sight) => sight.id === id);
      const goal = isKept ? 1 : this.opacityOf(shown, sights, followed);
      const was = before.get(id) ?? 1;
      const opacity = THREE.MathUtils.clamp(goal, was - step, was + step);
      if (opacity === 1) continue;
      this.opacities.set(id, opacity);
      byObject.set(shown.figure.object, opacity);
    }
    return byObject;
  }

  private opacityOf(shown: Shown, sights: Sight[], followed?: Sight): number {
    const { object } = shown.figure;
    const bounds = this.boundsOf(shown);
    bounds.getSize(size).multiply(object.scale);
    const reach = size.length();
    let opacity = 1;
    for (const { line, height } of sights) {
      // A coin or a cat hides too little to matter.
      if (Math.max(size.x, size.y, size.z) < height) continue;
      const isClose = line.closestPointToPoint(object.position, true, point).distanceTo(object.position) < reach;
      if (isClose && this.crosses(line, shown, bounds)) opacity = FADED;
    }
    if (
      !followed ||
      shown.costume.isWalker ||
      size.y < 1.25 * followed.height ||
      size.x + size.z > 2 * WIDEST_NEAR_THING
    )
      return opacity;
    const depthOf = (place: THREE.Vector3): number => point.subVectors(place, followed.line.end).dot(this.forward);
    return Math.min(
      opacity,
      THREE.MathUtils.smoothstep(depthOf(object.position) / depthOf(followed.line.start), NEAR_GONE, NEAR_WHOLE),
    );
  }

  private crosses(line: THREE.Line3, { figure: { object }, costume }: Shown, bounds: THREE.Box3): boolean {
    const { raycaster } = this;
    raycaster.set(line.end, line.delta(point).negate().normalize());
    raycaster.far = line.distance();
    const isInTheWay = (hit: THREE.Vector3 | null): boolean => hit !== null && hit.distanceTo(line.end) < raycaster.far;
    box.set(bounds.min.clone().multiply(object.scale), bounds.max.clone().multiply(object.scale));
    if (object instanceof SheetSprite) {
      const plane = new THREE.Plane().setFromNormalAndCoplanarPoint(
        this.forward.clone().setY(0).normalize(),
        object.position,
      );
      if (!isInTheWay(raycaster.ray.intersectPlane(plane, point))) return false;
      point.sub(object.position);
      return point.y > box.min.y && point.y < box.max.y && Math.hypot(point.x, point.z) < box.max.x;
    }
    // A walker's triangles move with its bones, and cost too much to find. One may stand inside anything else's box.
    if (costume.isWalker) return isInTheWay(raycaster.ray.intersectBox(box.translate(object.position), point));
    object.updateMatrixWorld();
    return raycaster.intersectObject(object).length > 0;
  }

  private boundsOf({ figure: { object }, costume }: Shown): THREE.Box3 {
    let bounds = this.bounds.get(costume);
    if (bounds) return bounds;
    if (object instanceof SheetSprite) {
      const { size: pixels, file } = object.sheet;
      const top = file.pivot?.y ?? (object.standsOnFeet ? 1 : 0.5);
      const half = pixels.x / pixels.y / 2;
      bounds = new THREE.Box3(new THREE.Vector3(-half, top - 1, 0), new THREE.Vector3(half, top, 0));
    } else {
      object.updateMatrixWorld();
      bounds = new THREE.Box3().setFromObject(object).translate(object.position.clone().negate());
      bounds.set(bounds.min.divide(object.scale), bounds.max.divide(object.scale));
    }
    this.bounds.set(costume, bounds);
    return bounds;
  }
}
