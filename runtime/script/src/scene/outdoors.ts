import * as THREE from 'three';
import type { EventState } from '../shared/events';
import type { Show } from '../shared/messages';
import type { Meta, Sky } from '../shared/project';
import type { Shown } from './appearances';
import { type Coast, coastOf } from './coast';
import type { Daylight } from './daylight';
import { type Backdrop, DEFAULT_HORIZON, DEFAULT_TOP } from './draw/backdrop';
import { type Falling, Precipitation } from './precipitation';
import { Surroundings } from './surroundings';

/** In which rain or snow sets in, or stops. The sky clouds over in a few steps, since each makes it anew. */
const CHANGE_SECONDS = 1.5;
const CLOUD_STEPS = 6;
const UP = new THREE.Vector3(0, 1, 0);

function clouded(colour: string, cloud: number, brightness: number): string {
  const { r, g, b } = new THREE.Color(colour);
  const grey = new THREE.Color(0.9, 0.97, 1.1).multiplyScalar(brightness * (0.25 * r + 0.6 * g + 0.15 * b));
  return cloud > 0 ? `#${new THREE.Color(colour).lerp(grey, 0.8 * cloud).getHexString()}` : colour;
}

/** All that a map's `sky` and `light` decide: the sky itself, the sun, fog, the surroundings, and rain or snow. */
export class Outdoors {
  private readonly precipitation: Precipitation;
  private surroundings?: Surroundings;
  private sky: Sky;
  /** What the sky and the light were last made from. */
  private source = '{}';
  /** What the surroundings were. */
  private landscape = '';
  private readonly edgeFog = new THREE.Fog(0);
  private falling: Falling = 'rain';
  private strength = 0;
  private seconds = 0;
  private readonly origin = new THREE.Vector3();
  private last = { match: NaN, tick: 0, map: null as string | null };

  constructor(
    private readonly meta: Meta,
    private readonly backdrop: Backdrop,
    private readonly daylight: Daylight,
    private readonly options: { editing: boolean; isTop: boolean },
  ) {
    this.sky = meta.sky ?? {};
    this.precipitation = new Precipitation(options.isTop);
  }

  /** The editor's camera is often far off, and has to see the map and where it ends. */
  private get hasDistance(): boolean {
    return !this.options.editing && !this.options.isTop;
  }

  get carriesEdge(): boolean {
    return this.sky.surroundings === 'edge' && this.hasDistance;
  }

  get fog(): THREE.Fog | null {
    const { fog = 0, horizon = DEFAULT_HORIZON } = this.sky;
    if (fog > 0 && this.hasDistance) return new THREE.Fog(horizon, fog / 3, fog);
    this.edgeFog.color.set(horizon);
    return this.carriesEdge ? this.edgeFog : null;
  }

  /** Only a change is applied, so that a light or a fog that the visual has set stays. */
  update(scene: THREE.Scene, show: Show, events: EventState, origin: THREE.Vector3): void {
    const own = JSON.parse(show.weather) as Meta;
    // Over an edge, the weather changes as gently as it does on one map.
    if (!origin.equals(this.origin)) this.last.map = events.map;
    this.origin.copy(origin);
    this.passTime(show, events.map, this.weatherOf(own.sky, events));
    this.precipitation.tops = show.tops ?? this.precipitation.tops;
    const cloud = Math.round(this.strength * CLOUD_STEPS) / CLOUD_STEPS;
    const source = cloud > 0 ? `${show.weather} ${this.falling} ${cloud}` : show.weather;
    if (source === this.source) return;
    this.source = source;
    const sky = { top: DEFAULT_TOP, horizon: DEFAULT_HORIZON, ...this.meta.sky, ...own.sky };
    const light = { brightness: 100, ...this.meta.light, ...own.light };
    const isRain = this.falling === 'rain';
    this.sky = {
      ...sky,
      top: clouded(sky.top, cloud, isRain ? 0.9 : 1.7),
      horizon: clouded(sky.horizon, cloud, isRain ? 0.55 : 1),
    };
    this.backdrop.setSky(this.sky);
    this.daylight.set({ ...light, brightness: light.brightness * (1 - cloud * (isRain ? 0.35 : 0.1)) });
    scene.fog = this.fog;
  }

  /** For one frame. */
  extras(show: Show, scene: THREE.Scene, camera: THREE.Camera, player?: Shown): THREE.Object3D[] {
    const { falling, strength, seconds, origin } = this;
    // The higher the camera, the more of the map it is there to show.
    this.edgeFog.near = Math.min(8 + 1.6 * Math.max(camera.position.y, 0), 300);
    this.edgeFog.far = Math.min(1.5 * this.edgeFog.near + 40, 500);
    // A visual's own background takes the place of the sea or the hills, as it does of the sky.
    const surroundings = show.hasMap && !scene.background ? this.surroundingsOf(coastOf(show, origin)) : undefined;
    surroundings?.moveTo(seconds, show.nearby.length > 0 ? origin : new THREE.Vector3(), camera.position);
    const extras: THREE.Object3D[] = surroundings ? [surroundings.group] : [];
    if (strength > 0)
      extras.push(
        this.precipitation.under(camera, player?.figure.object.position.clone().setY(player.base), {
          falling,
          strength,
          seconds,
          origin,
          light: this.daylight.shadeOf(UP),
        }),
      );
    return extras;
  }

  private weatherOf(own: Sky | undefined, { weather }: EventState): Sky['weather'] {
    if (this.options.editing) return 'none';
    if (weather && (weather.isOfThisMap || own?.weather === undefined)) return weather.falling;
    return { ...this.meta.sky, ...own }.weather;
  }

  private passTime({ match, view: { dt }, flow: { tick } }: Show, map: string | null, weather: Sky['weather']): void {
    const { last } = this;
    const cuts = match !== last.match || map !== last.map || tick < last.tick || (tick > last.tick && dt === 0);
    this.last = { match, tick, map };
    this.seconds = match === last.match && !this.options.editing ? this.seconds + dt : 0;
    // The one stops before the other begins.
    if ((weather === 'rain' || weather === 'snow') && (cuts || this.strength === 0)) this.falling = weather;
    const step = cuts ? 1 : dt / CHANGE_SECONDS;
    this.strength = THREE.MathUtils.clamp(this.strength + (weather === this.falling ? step : -step), 0, 1);
  }

  private surroundingsOf(coast: Coast): Surroundings | undefined {
    const { surroundings: kind, surroundingsColor: colour, horizon = DEFAULT_HORIZON } = this.sky;
    if ((kind !== 'sea' && kind !== 'hills') || this.options.isTop) return undefined;
    const landscape = this.source + coast.key;
    if (landscape !== this.landscape) {
      const isSeenFromFront = ['fixed', 'side'].includes(this.meta.camera ?? 'fixed');
      const shadeOf = (normal: THREE.Vector3): THREE.Color => this.daylight.shadeOf(normal);
      this.surroundings = new Surroundings({ kind, colour, horizon, coast, isSeenFromFront, shadeOf });
    }
    this.landscape = landscape;
    return this.surroundings;
  }
}
