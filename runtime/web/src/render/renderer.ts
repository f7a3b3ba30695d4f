import * as THREE from 'three';
import type { Detail, Lens, SceneFeatures } from 'tsumiki/player';
import { type Drawing, Flag, type Frame } from '../../../script/src/shared/replies';
import { tr } from '../../../script/src/shared/texts';
import type { Scenery } from '../catalog';
import type { Model } from '../model';
import type { Bytes } from '../wire';
import { Lighting, channelsOf, pack } from './lighting';
import { Painter } from './painter';
import type { Batch } from './batch';
import { Scene } from './scene';
import { Variants } from './variants';

const MAX_PIXEL_RATIO = 2;
const SHADOW_PASS: SceneFeatures = {
  lampsWithShadows: '',
  lamps: '',
  hasLocalLamps: false,
  hasFog: false,
  softensShadows: false,
  shadesCorners: false,
  showsCellEdges: false,
  marksCells: false,
  sharesAtlas: false,
  castsShadows: true,
};

/** Draws the scene's draw list with three.js's WebGL renderer and the desktop's shaders. */
export class Renderer {
  private readonly renderer: THREE.WebGLRenderer;
  private readonly scene: Scene;
  private readonly painter: Painter;
  private readonly litVariants: Variants;
  private readonly shadowVariants: Variants;
  private readonly atlas = new THREE.WebGLRenderTarget(1, 1, {
    minFilter: THREE.NearestFilter,
    magFilter: THREE.NearestFilter,
  });

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly model: Model,
  ) {
    // A context of three.js's own would have an alpha channel, and let the page show through. The picture is kept,
    // because game sites read the canvas for a thumbnail, at a moment of their own.
    const context = canvas.getContext('webgl2', { alpha: false, antialias: false, preserveDrawingBuffer: true });
    if (!context) throw new Error(tr('This browser cannot draw the game. Turn on WebGL 2, or try a newer browser.'));
    this.renderer = new THREE.WebGLRenderer({ canvas, context });
    this.renderer.debug.onShaderError = (gl, program, ...shaders) => {
      const reasons = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
      // three.js reports a context that is lost for the moment in the same way.
      if (!gl.isContextLost())
        throw new Error(tr('This browser cannot draw the game. Try another one. It says: %1', reasons.join('').trim()));
    };
    // The shaders write final colours.
    Object.assign(this.renderer, {
      autoClear: false,
      sortObjects: false,
      outputColorSpace: THREE.LinearSRGBColorSpace,
    });
    this.scene = new Scene(model);
    this.painter = new Painter(this.renderer, this.scene);
    this.litVariants = new Variants(model.calls, SHADOW_PASS);
    this.shadowVariants = new Variants(model.calls, SHADOW_PASS);
  }

  /** The camera of the latest frame. */
  get lens(): Lens | null {
    const { frame } = this.scene;
    return frame ? { eye: frame.eye, eyeToClip: frame.eyeToClip } : null;
  }

  /** `sceneries` are those of the maps that are shown, by their names. */
  accept(message: Drawing, blobs: Bytes[], sceneries: ReadonlyMap<string, Scenery>): void {
    this.scene.accept(message, blobs, sceneries);
  }

  /** The browser stretches or shrinks what is drawn to fit the window. */
  draw(detail: Detail): void {
    const { scene, painter, lens, litVariants } = this;
    const { frame } = scene;
    if (!frame || !lens) return;
    const eye = new THREE.Vector3().fromArray(frame.eye);
    const worldToClip = new THREE.Matrix4()
      .fromArray(frame.eyeToClip)
      .multiply(new THREE.Matrix4().makeTranslation(eye.clone().negate()));
    const density = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const pixels = this.canvas.clientWidth * this.canvas.clientHeight * density ** 2;
    const scale = this.model.calls.scaleFor(detail, frame.isPolished, pixels);
    const ratio = density * scale;
    const lighting = new Lighting(frame, detail, this.model.calls);
    litVariants.setScene({ ...lighting.features, showsCellEdges: frame.gridLines.includes(true) });
    this.shadowVariants.setScene({ ...SHADOW_PASS, sharesAtlas: lighting.features.sharesAtlas });
    painter.shaders.set({
      ...lighting.uniforms,
      VIEWPROJECTION_MATRIX: worldToClip.elements,
      CAMERA_POSITION: eye,
      screen: pack([this.canvas.clientHeight, ratio, frame.seconds, Math.max(scale, 1)]),
      marks: pack([0, 0, ...scene.terrain.size], [], [], [0, Number(frame.gridLines[1]), Number(frame.gridLines[0])]),
      instances: scene.instances.texture,
      poses: scene.poses.texture,
    });
    const lamps = lighting.tiles.map((eyeToClip) => ({ eye: [0, 0, 0], eyeToClip }));
    const batches = scene.batches(lens, this.canvas.clientHeight * ratio, lamps);
    if (lighting.tiles.length > 0)
      this.drawShadows(
        batches.filter(({ flags }) => flags & Flag.CastsShadow),
        lighting,
      );
    this.clearView(frame, ratio);
    for (const batch of batches) if (batch.flags & Flag.InView) painter.draw(batch, litVariants.definesFor(batch));
  }

  private drawShadows(casters: Batch[], lighting: Lighting): void {
    const { renderer, painter, atlas } = this;
    atlas.setSize(...lighting.atlasSize);
    painter.shaders.set({ shadowMap: null });
    renderer.setRenderTarget(atlas);
    this.clear(0);
    lighting.tiles.forEach((worldToTile, tileNumber) => {
      painter.shaders.set({ worldToTile, tileNumber });
      for (const batch of casters) painter.draw(batch, this.shadowVariants.definesFor(batch), true);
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
