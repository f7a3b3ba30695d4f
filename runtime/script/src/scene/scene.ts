import { TICKS_PER_SECOND } from '../../generated/native';
import type { Context } from '../api';
import * as THREE from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import type { EventState } from '../shared/events';
import type { LoadScene, Show } from '../shared/messages';
import type { Languages, Meta } from '../shared/project';
import { type Picture, snapshotOf } from '../shared/picture';
import type { Work } from '../shared/port';
import { Script } from '../shared/script';
import { textIn, wordingOf } from '../shared/wording';
import { Appearances } from './appearances';
import { Assets } from './assets';
import { createCamera, distanceOf, fitToField, place, editorCamera, setLens } from './cameras';
import { DrawList } from './draw/drawList';
import { Daylight, type Shadows } from './daylight';
import { Backdrop } from './draw/backdrop';
import { ClearView } from './clearView';
import { Outdoors } from './outdoors';
import { Outlines } from './outlines';
import { Polish } from './polish';
import { RestingThings } from './restingThings';
import { Signs } from './signs';
import { SheetSprite } from './sprites';
import { looksOf } from '../shared/looks';
import { FittingRoom } from './fitting';

/** The scene that a match is shown in, and the game's `visual.js`. It outlasts any one match. */
export class Scene {
  private readonly meta: Meta;
  private readonly editing: boolean;
  private readonly loadsByMap: boolean;
  private readonly isTop: boolean;
  private readonly assets: Assets;
  private readonly appearances: Appearances;
  private readonly script: Script;
  private readonly drawList: DrawList;
  private readonly daylight: Daylight;
  private readonly outdoors: Outdoors;
  private readonly clearView: ClearView;
  private readonly outlines: Outlines;
  private readonly signs: Signs;
  private readonly polish: Polish;
  private readonly resting = new RestingThings();
  private context?: Context;
  private fittingRoom?: FittingRoom;
  private topCamera?: THREE.OrthographicCamera;
  private pictures: Picture[] = [];
  /** The one that was shown last. None while its assets are out of date. */
  private map?: string = '';
  private lens = '';
  private languages: Languages = ['en'];

  constructor(load: LoadScene, files: Uint8Array[]) {
    const { settings, script, editing, forms } = load;
    this.meta = settings.meta ?? {};
    this.editing = editing;
    this.loadsByMap = load.loadsByMap;
    this.isTop = this.meta.camera === 'top' && !editing;
    this.assets = new Assets(load, files);
    const backdrop = new Backdrop(this.meta.sky);
    this.drawList = new DrawList(backdrop);
    this.daylight = new Daylight(this.meta.light, this.shadowsOf(this.meta));
    this.outdoors = new Outdoors(this.meta, backdrop, this.daylight, { editing, isTop: this.isTop });
    this.clearView = new ClearView(this.meta);
    this.appearances = new Appearances(settings, this.assets, { editing, isTop: this.isTop });
    this.outlines = new Outlines(settings.kinds ?? {}, forms, this.assets);
    this.signs = new Signs(settings.kinds ?? {}, this.isTop);
    this.polish = new Polish(settings, this.isTop);
    this.script = new Script(script, 'visual.js');
  }

  *show(show: Show, blobs: Uint8Array[]): Work {
    const { view } = show;
    this.languages = view.languages;
    const hasArrived = show.map !== this.map;
    if (hasArrived) yield* this.arriveOn(show.map);
    if (show.pictures) {
      this.pictures = show.pictures.map((header, index) => ({
        ...header,
        rows: new Int32Array(blobs[index].buffer),
        thingIds: (show.thingIds ?? this.pictures.map(({ thingIds }) => thingIds))[index],
      }));
      this.resting.take(show, this.pictures[1], show.resting && new Int32Array(blobs[2].buffer));
    }
    const looks = looksOf(this.meta, view.looks);
    if (this.appearances.wear(looks) || show.pictures || hasArrived)
      this.appearances.adopt(this.resting.addTo(this.pictures), show, this.resting);
    const origin = new THREE.Vector3(this.pictures[1].origin[0], 0, this.pictures[1].origin[1]).divideScalar(1000);
    const ctx = this.context ?? this.createContext(show);
    this.outdoors.update(ctx.scene, show, JSON.parse(this.pictures[1].events) as EventState, origin);
    if (!this.context || ctx.width !== view.width || ctx.height !== view.height) {
      this.goHome(ctx, show);
      this.script.call(this.context ? 'resize' : 'init', ctx);
      this.context = ctx;
      yield;
    }

    this.assets.clock.time += view.dt;
    if (view.preview) {
      const room = (this.fittingRoom ??= new FittingRoom(this.meta, this.assets, this.script));
      room.update(view, view.preview, looks);
      yield;
      return this.drawList.send(room.v.scene, room.v.camera, {
        hasSky: false,
        hasTerrain: false,
        letterbox: 0,
        seconds: 0,
        isPolished: this.meta.polish === true,
        gridLines: [false, false],
        terrainView: { watched: [], carriesEdge: false },
      });
    }

    this.placeCamera(ctx, show);
    if (this.appearances.group.parent !== ctx.scene) ctx.scene.add(this.appearances.group);

    this.appearances.update(show);
    this.polish.update(this.appearances.figures, show, origin);
    this.daylight.follow(ctx.camera, show.nearby.length > 0 ? undefined : show.field, origin);
    if (this.script.has('update')) {
      const [previous, present] = this.pictures;
      this.script.call(
        'update',
        snapshotOf({
          ...show,
          previous,
          present,
          looks,
          device: view.device,
          alpha: view.alpha,
          languages: view.languages,
        }),
        view.dt,
      );
      yield;
    }
    if (show.draws) this.draw(ctx, show);
  }

  renewAssets(): void {
    this.map = undefined;
  }

  /** Lets go of what only the map before needed. */
  private *arriveOn(map: string): Work {
    this.map = map;
    this.drawList.dropUnused();
    if (!this.loadsByMap) return;
    this.assets.fetchFor(map);
    this.appearances.dropCostumes();
    // Its models are parsed meanwhile.
    yield;
  }

  private draw(ctx: Context, show: Show): void {
    const { field, hasMap, kinds, flow } = show;
    const { gizmos } = show.view;
    const { figures } = this.appearances;
    const camera = gizmos?.camera ? editorCamera(gizmos.camera, ctx.width / ctx.height) : ctx.camera;
    const { polish: isPolished = false, gridLines } = this.meta;
    const shape = show.camera?.span ? ctx.width / ctx.height : field.width / field.depth;
    // They are in the scene only while it is drawn, so the visual never meets them.
    const outlines = gizmos && this.outlines.of(this.pictures[1], kinds, gizmos);
    const signs = this.signs.of(this.pictures[1], show, (id) => this.appearances.topOf(id));
    const extras = [
      ...(outlines ? [outlines] : []),
      ...signs,
      ...this.polish.extras(figures, show, camera),
      ...this.outdoors.extras(show, ctx.scene, camera, figures.get(show.playerId)),
    ];
    const treatments = this.polish.treatments(figures, show);
    const [watched, opacities] = this.clearView.of(figures, show, camera);
    for (const [object, opacity] of opacities) treatments.set(object, { opacity });
    if (extras.length > 0) ctx.scene.add(...extras);
    this.drawList.send(ctx.scene, camera, {
      hasSky: hasMap && !this.isTop,
      hasTerrain: true,
      letterbox: camera === this.topCamera ? shape : 0,
      seconds: flow.tick / TICKS_PER_SECOND,
      isPolished,
      gridLines: this.editing ? [true, false] : [gridLines ?? !isPolished, gridLines ?? false],
      terrainView: { watched, carriesEdge: this.outdoors.carriesEdge },
      treatments,
      toSun: this.daylight.toSun,
    });
    for (const extra of extras) extra.removeFromParent();
  }

  private createContext({ home }: Show): Context {
    const camera = createCamera(this.isTop, home);
    if (camera instanceof THREE.OrthographicCamera) this.topCamera = camera;
    const scene = new THREE.Scene().add(...this.daylight.lights);
    scene.fog = this.outdoors.fog;
    return {
      THREE,
      scene,
      camera,
      cameraDistance: 0,
      width: 0,
      height: 0,
      toWorld: (units) => units / 1000,
      text: (wording) => textIn(this.languages, wordingOf(wording)),
      texture: (name) => this.assets.texture(name),
      model: (name) => this.assets.model(name),
      sprite: (name) => {
        const sheet = this.assets.sheet(name);
        return sheet && new SheetSprite(sheet);
      },
      clone,
    };
  }

  private shadowsOf({ polish, camera = 'fixed' }: Meta): Shadows {
    if (!polish) return 'plain';
    return this.editing || camera === 'fixed' || camera === 'top' ? 'overField' : 'nearPlayer';
  }

  private goHome(ctx: Context, show: Show): void {
    const { width, height } = show.view;
    Object.assign(ctx, { width, height, cameraDistance: distanceOf(show.home) });
    place(ctx.camera, show.home);
    setLens(ctx.camera, { aspect: width / height });
    this.placeCamera(ctx, show);
  }

  private placeCamera(ctx: Context, { camera: pose, field }: Show): void {
    const { camera, width, height } = ctx;
    if (!pose) return;
    if (this.editing) {
      ctx.camera = editorCamera(pose, width / height);
      return;
    }
    place(camera, pose);
    // Only a change is applied, so that a lens chosen in `init` stays.
    const lens =
      camera === this.topCamera ? [field.width, field.depth, width, height, pose.span].join() : String(pose.fov);
    if (lens === this.lens) return;
    this.lens = lens;
    if (camera === this.topCamera) fitToField(this.topCamera, field, width / height, pose.span);
    else if (pose.fov > 0) setLens(camera, { fov: pose.fov });
  }
}
