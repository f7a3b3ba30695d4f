import * as THREE from 'three';

/** Lengths are blocks, and times seconds. */
interface Recipe {
  colours: string[];
  count: number;
  seconds: number;
  size: number;
  /** Where it starts above its place, how far it spreads and rises, and how far it then falls. */
  lift: number;
  spread: number;
  rise: number;
  fall: number;
  shines?: boolean;
}

const RECIPES: Partial<Record<string, Recipe>> = {
  sparkle: {
    colours: ['#fff7c2', '#ffd84a', '#ffffff'],
    count: 12,
    seconds: 0.55,
    size: 0.11,
    lift: 0.4,
    spread: 0.8,
    rise: 1,
    fall: 0.3,
    shines: true,
  },
  dust: {
    colours: ['#f1e8d4', '#d9cdb4'],
    count: 8,
    seconds: 0.4,
    size: 0.12,
    lift: 0.06,
    spread: 0.65,
    rise: 0.2,
    fall: 0,
  },
  splash: {
    colours: ['#ffffff', '#bfe4ff'],
    count: 14,
    seconds: 0.6,
    size: 0.1,
    lift: 0,
    spread: 0.8,
    rise: 1.7,
    fall: 1.5,
  },
  puff: {
    colours: ['#ffffff', '#e2e4ee'],
    count: 9,
    seconds: 0.5,
    size: 0.3,
    lift: 0.35,
    spread: 0.6,
    rise: 0.7,
    fall: 0,
  },
};
const MOST_BURSTS = 48;
const MOST_SPECKS = MOST_BURSTS * 14;
/** The golden angle, which spreads any number of specks evenly. */
const TURN_A_SPECK = 2.39996;
/** In blocks: over every layer that a top camera is likely to show. */
const OVER_LAYERS = 60;

const matrix = new THREE.Matrix4();
const colour = new THREE.Color();

/** The small effects. A speck's place goes only by its burst's age, so every window shows the same. */
export class Bursts {
  private live: { recipe: Recipe; at: THREE.Vector3; age: number }[] = [];
  private readonly matt = new THREE.InstancedMesh(
    new THREE.IcosahedronGeometry(1, 1),
    new THREE.MeshLambertMaterial({ emissive: '#3c3c44' }),
    MOST_SPECKS,
  );
  private readonly shining = new THREE.InstancedMesh(
    new THREE.OctahedronGeometry(),
    new THREE.MeshBasicMaterial(),
    MOST_SPECKS,
  );

  constructor(private readonly isTop: boolean) {}

  /** A name that is no effect's does nothing. */
  add(name: string, at: THREE.Vector3): void {
    const recipe = RECIPES[name];
    if (recipe && this.live.length < MOST_BURSTS) this.live.push({ recipe, at, age: 0 });
  }

  clear(): void {
    this.live = [];
  }

  moveBy(shift: THREE.Vector3): void {
    for (const { at } of this.live) at.add(shift);
  }

  passTime(seconds: number): void {
    this.live = this.live.filter((burst) => (burst.age += seconds) < burst.recipe.seconds);
  }

  meshes(): THREE.Object3D[] {
    this.matt.count = this.shining.count = 0;
    for (const { recipe, at, age } of this.live) {
      const mesh = recipe.shines ? this.shining : this.matt;
      const time = age / recipe.seconds;
      const gone = 1 - (1 - time) ** 2;
      for (let speck = 0; speck < recipe.count; speck++) {
        const vigour = 0.45 + 0.55 * ((speck * 0.618) % 1);
        const out = recipe.spread * (0.2 + gone) * vigour;
        const up = recipe.lift + recipe.rise * gone * (1.3 - vigour) - recipe.fall * time * time;
        const size = recipe.size * (0.6 + 0.6 * vigour) * (1 - time * time);
        const [x, z] = [at.x + out * Math.sin(speck * TURN_A_SPECK), at.z + out * Math.cos(speck * TURN_A_SPECK)];
        matrix.makeScale(size, size, size).setPosition(x, at.y + (this.isTop ? OVER_LAYERS : up), z);
        mesh.setMatrixAt(mesh.count, matrix);
        mesh.setColorAt(mesh.count++, colour.set(recipe.colours[speck % recipe.colours.length]));
      }
    }
    return [this.matt, this.shining].filter(({ count }) => count > 0);
  }
}
