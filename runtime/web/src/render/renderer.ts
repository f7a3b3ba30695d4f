import * as THREE from 'three';
import type { Point, Ray } from '../../../script/src/shared/messages';
import { type Drawing, Flag, type Frame } from '../../../script/src/shared/replies';
import { tr } from '../../../script/src/shared/texts';
import type { Bytes } from '../wire';
import { Lighting, channelsOf, pack } from './lighting';
import { Painter } from './painter';
import { type Batch, Scene } from './scene';

const MAX_PIXEL_RATIO = 2;
const UNITS_A_BLOCK = 1000;

function inRuleUnits(vector: THREE.Vector3): Point {
  const [x, y, z] = vector
    .toArray()
    .map((part) => Math.round(THREE.MathUtils.clamp(part * UNITS_A_BLOCK, -1e9, 1e9)) || 0);
  return { x, y, z };
}

/** Draws the stage's draw list with three.js's WebGL renderer and the desktop's shaders. */
export class Renderer {
  private readonly renderer: THREE.WebGLRenderer;
  private readonly scene = new Scene();
  private readonly painter: Painter;
  private readonly lighting = new Lighting();
  private readonly atlas = new THREE.WebGLRenderTarget(1, 1, {
    minFilter: THREE.NearestFilter,
    magFilter: THREE.NearestFilter,
  });

  constructor(readonly canvas: HTMLCanvasElement) {
    // A context of three.js's own would have an alpha channel, and let the page show through.
    const context = canvas.getContext('webgl2', { alpha: false, antialias: false });
    if (!context) throw new Error(tr('This browser cannot draw the game. Turn on WebGL 2, or try a newer browser.'));
    this.renderer = new THREE.WebGLRenderer({ canvas, context });
    // The shaders write final colours.
    Object.assign(this.renderer, {
      autoClear: false,
      sortObjects: false,
      outputColorSpace: THREE.LinearSRGBColorSpace,
    });
    this.painter = new Painter(this.renderer, this.scene);
  }

  accept(message: Drawing, blobs: Bytes[]): void {
    this.scene.accept(message, blobs);
  }

  draw(): void {
    const { scene, lighting, painter } = this;
    const { frame } = scene;
    if (!frame) return;
    const eye = new THREE.Vector3().fromArray(frame.eye);
    const worldToClip = new THREE.Matrix4()
      .fromArray(frame.eyeToClip)
      .multiply(new THREE.Matrix4().makeTranslation(eye.clone().negate()));
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    lighting.update(frame);
    painter.shaders.set({
      ...lighting.uniforms,
      VIEWPROJECTION_MATRIX: worldToClip.elements,
      CAMERA_POSITION: eye,
      screen: pack([this.canvas.clientHeight, ratio]),
      marks: pack([0, 0, ...scene.mapSize]),
      instances: scene.instances.texture,
      poses: scene.poses.texture,
    });
    const batches = scene.batches(eye, worldToClip);
    if (lighting.tiles.length > 0) this.drawShadows(batches.filter(({ flags }) => flags & Flag.CastsShadow));
    this.clearView(frame, ratio);
    for (const batch of batches) if (batch.flags & Flag.InView) painter.draw(batch, lighting);
  }

  /** Through the camera of the latest frame. `x` and `y` run from -1 to 1. */
  rayThrough({ x, y }: { x: number; y: number }): Ray | undefined {
    const { frame } = this.scene;
    if (!frame) return undefined;
    const clipToEye = new THREE.Matrix4().fromArray(frame.eyeToClip).invert();
    const [near, further] = [-1, 0].map((depth) => new THREE.Vector3(x, y, depth).applyMatrix4(clipToEye));
    const direction = further.sub(near).normalize();
    const origin = near.projectOnPlane(direction).add(new THREE.Vector3().fromArray(frame.eye));
    return { origin: inRuleUnits(origin), direction: inRuleUnits(direction) };
  }

  private drawShadows(casters: Batch[]): void {
    const { renderer, painter, atlas } = this;
    atlas.setSize(...this.lighting.atlasSize);
    painter.shaders.set({ shadowMap: null });
    renderer.setRenderTarget(atlas);
    this.clear(0);
    this.lighting.tiles.forEach((worldToTile, tileNumber) => {
      painter.shaders.set({ worldToTile, tileNumber });
      for (const batch of casters) painter.draw(batch);
    });
    renderer.setRenderTarget(null);
    painter.shaders.set({ shadowMap: atlas.texture });
  }

  private clearView({ letterbox, background }: Frame, ratio: number): void {
    const { renderer, canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * ratio));
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    const barOf = (side: number, shown: number): number =>
      letterbox > 0 ? Math.max(Math.round((side - shown) / 2), 0) : 0;
    const [left, bottom] = [barOf(width, height * letterbox), barOf(height, width / letterbox)];
    renderer.setScissorTest(false);
    if (left + bottom > 0) this.clear(0);
    renderer.setScissor(left, bottom, width - 2 * left, height - 2 * bottom);
    renderer.setScissorTest(true);
    this.clear(background);
  }

  private clear(colour: number): void {
    this.renderer.setClearColor(new THREE.Color().fromArray(channelsOf(colour)));
    this.renderer.clear();
  }
}
