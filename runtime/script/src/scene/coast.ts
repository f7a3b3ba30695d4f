/** Where the maps end and their surroundings begin. Lengths are blocks. */
import { Box2, MathUtils, Triangle, Vector2, Vector3 } from 'three';
import type { Show } from '../shared/messages';
import { scatter } from './scatter';

/** From a lone map's edge: where the ground has its corners. */
const RINGS = [0, 0.3, 1.5, 4, 8, 13, 19, 26, 34, 43, 53, 65, 80, 98, 120, 150, 200, 400];
const SHORE_RINGS = [0, 0.3, 4];
const FURTHEST = 3000;
const ISLANDS = 14;
const [NEAREST_ISLAND, FURTHEST_ISLAND] = [60, 170];
/** Round joined maps: how far apart the ground's corners and the islands are, and how far out they go. */
const [LATTICE_STEP, ISLAND_STEP, LATTICE_REACH] = [10, 96, 140];
const MOST_LATTICE_STEPS = 64;
const TREES_A_SQUARE = 3;
const GLINTS_SIDE = 110;

export interface Coast {
  /** The same for two that are alike. */
  readonly key: string;
  /** A large map is seen from further off, and has larger surroundings. */
  readonly scale: number;
  /** The z past which something may stand between a map and a camera that looks north. */
  readonly front: number;
  /** How far out woods grow, in blocks of `scale`. */
  readonly woodsReach: number;
  distanceOf(place: Vector3): number;
  /** How high hills may be that far out. Both are in blocks of `scale`. */
  riseAt(away: number): number;
  /** The x and the z of the ground's corners. A shore needs more of them. */
  gridLines(hasShore: boolean): number[][];
  /** What chance goes by for the ground's triangle of that number. */
  seedOf(corners: Vector3[], number: number): number;
  /** Where trees may stand on that triangle. */
  treesOn(corners: Vector3[], seed: number): [seed: number, place: Vector3][];
  islands(): [seed: number, place: Vector3][];
  glintPlace(index: number, eye: Vector3): Vector3;
}

/** `origin` is the picture's. */
export function coastOf({ mapSize, nearby }: Show, origin: Vector3): Coast {
  if (nearby.length === 0) return new LoneCoast(new Vector2(...mapSize).divideScalar(2));
  const maps = [{ middle: [0, 0], width: mapSize[0], depth: mapSize[1] }, ...nearby];
  return new JoinedCoast(
    maps.map(({ middle: [x, z], width, depth }) =>
      new Box2().setFromCenterAndSize(new Vector2(origin.x + x / 1000, origin.z + z / 1000), new Vector2(width, depth)),
    ),
  );
}

/** Of one map, whose middle is at 0. */
class LoneCoast implements Coast {
  readonly key: string;
  readonly scale: number;
  readonly front: number;
  readonly woodsReach = 60;

  constructor(private readonly half: Vector2) {
    this.key = half.toArray().join();
    this.scale = MathUtils.clamp(Math.max(...half) / 24, 1, 6);
    this.front = half.y;
  }

  distanceOf({ x, z }: Vector3): number {
    return Math.hypot(Math.max(Math.abs(x) - this.half.x, 0), Math.max(Math.abs(z) - this.half.y, 0));
  }

  riseAt(away: number): number {
    return 9 * MathUtils.smoothstep(away, 8, 45) + 22 * MathUtils.smoothstep(away, 45, 130);
  }

  gridLines(): number[][] {
    return [...this.half].map((half) => {
      const steps = Math.min(Math.ceil(half / 3), 16);
      const outer = [...RINGS.map((ring) => half + ring * this.scale), half + FURTHEST];
      const inner = Array.from({ length: steps - 1 }, (_, step) => half * ((2 * (step + 1)) / steps - 1));
      return [...outer.map((each) => -each).reverse(), ...inner, ...outer];
    });
  }

  seedOf(_: Vector3[], number: number): number {
    return number;
  }

  treesOn([a, b, c]: Vector3[], seed: number): [number, Vector3][] {
    const place = a.clone().lerp(b, scatter(seed, 8));
    return [[seed, place.lerp(c, 0.6 * scatter(seed, 9))]];
  }

  islands(): [number, Vector3][] {
    return Array.from({ length: ISLANDS }, (_, index) => [index, this.placeOf(index, NEAREST_ISLAND, FURTHEST_ISLAND)]);
  }

  glintPlace(index: number): Vector3 {
    return this.placeOf(index, 1.2, 60);
  }

  /** One of any number of places all round the map, more of which are near than far. */
  private placeOf(index: number, nearest: number, furthest: number): Vector3 {
    const away = MathUtils.lerp(nearest, furthest, scatter(index, 1) ** 2) * this.scale;
    const along = 2 * scatter(index, 2) - 1;
    const side = index % 2 === 0 ? 1 : -1;
    const [x, z] = index % 4 < 2 ? [along, side] : [side, along];
    return new Vector3(x * (this.half.x + away), 0, z * (this.half.y + away));
  }
}

/** Of joined maps. All goes by a lattice that stays put, so that what is near looks the same after a crossing. */
class JoinedCoast implements Coast {
  readonly key: string;
  readonly scale = 1;
  readonly front: number;
  readonly woodsReach = 28;
  private readonly bounds = new Box2();

  constructor(private readonly maps: Box2[]) {
    this.key = maps
      .map(({ min, max }) => [...min, ...max].join())
      .sort()
      .join(' ');
    this.front = Math.min(...maps.map(({ max }) => max.y));
    for (const map of maps) this.bounds.union(map);
  }

  distanceOf({ x, z }: Vector3): number {
    let least = Infinity;
    for (const { min, max } of this.maps)
      least = Math.min(least, Math.max(min.x - x, x - max.x, 0) ** 2 + Math.max(min.y - z, z - max.y, 0) ** 2);
    return Math.sqrt(least);
  }

  /** They are soon at their full height, so that a map which comes into sight changes only those beside it. */
  riseAt(away: number): number {
    return 11 * MathUtils.smoothstep(away, 6, this.woodsReach);
  }

  gridLines(hasShore: boolean): number[][] {
    return (['x', 'y'] as const).map((axis) => {
      const lattice = this.latticeAlong(axis, LATTICE_STEP);
      const edges = this.maps.flatMap(({ min, max }) =>
        (hasShore ? SHORE_RINGS : [0]).flatMap((ring) => [min[axis] - ring, max[axis] + ring]),
      );
      const outer = [60, 260, FURTHEST].flatMap((far) => [lattice[0] - far, lattice[lattice.length - 1] + far]);
      return [...new Set([...lattice, ...edges, ...outer])].sort((a, b) => a - b);
    });
  }

  /** That of its square of the lattice, however the maps' edges cut that up. */
  seedOf([first]: Vector3[]): number {
    return seedAt(onLattice(first.x), onLattice(first.z));
  }

  treesOn(corners: Vector3[], seed: number): [number, Vector3][] {
    const [x, z] = [onLattice(corners[0].x), onLattice(corners[0].z)];
    const flat = new Triangle(...corners.map((corner) => corner.clone().setY(0)));
    return Array.from({ length: TREES_A_SQUARE }, (_, tree) => TREES_A_SQUARE * seed + tree).flatMap((own) => {
      const place = new Vector3(x + LATTICE_STEP * scatter(own, 8), 0, z + LATTICE_STEP * scatter(own, 9));
      const shares = flat.getBarycoord(place, new Vector3());
      if (!shares || Math.min(...shares) < 0) return [];
      return [[own, place.setY(shares.dot(new Vector3(...corners.map(({ y }) => y))))]];
    });
  }

  islands(): [number, Vector3][] {
    const all = this.latticeAlong('x', ISLAND_STEP).flatMap((x) =>
      this.latticeAlong('y', ISLAND_STEP).map((z): [number, Vector3] => {
        const seed = seedAt(x, z);
        return [seed, new Vector3(x + ISLAND_STEP * scatter(seed, 1), 0, z + ISLAND_STEP * scatter(seed, 2))];
      }),
    );
    return all.filter(
      ([, place]) => this.distanceOf(place) > NEAREST_ISLAND && this.distanceOf(place) < FURTHEST_ISLAND,
    );
  }

  /** They go along with the eye: what leaves their square at one side comes in at the other. */
  glintPlace(index: number, eye: Vector3): Vector3 {
    const near = (middle: number, salt: number): number =>
      middle + MathUtils.euclideanModulo(GLINTS_SIDE * scatter(index, salt) - middle, GLINTS_SIDE) - GLINTS_SIDE / 2;
    return new Vector3(near(eye.x, 1), 0, near(eye.z, 2));
  }

  private latticeAlong(axis: 'x' | 'y', finest: number): number[] {
    const [low, high] = [this.bounds.min[axis] - LATTICE_REACH, this.bounds.max[axis] + LATTICE_REACH];
    const step = finest * MathUtils.ceilPowerOfTwo(Math.max((high - low) / finest / MOST_LATTICE_STEPS, 1));
    const first = Math.floor(low / step);
    return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
  }
}

const onLattice = (place: number): number => LATTICE_STEP * Math.floor(place / LATTICE_STEP);
const seedAt = (x: number, z: number): number => Math.floor(2 ** 20 * scatter(Math.round(x), Math.round(z)));
