import * as THREE from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { FULL_SCALE } from '../../generated/native';
import { pointsOf } from '../shared/hull';
import type { View } from '../shared/messages';
import type { Kind } from '../shared/project';
import { Column, HEIGHT, type Picture, type PoseRow, ROW_LENGTH } from '../shared/picture';
import type { Assets } from './assets';

const MOST_OUTLINES = 5000;

function rings(): THREE.BufferGeometry {
  const ends = [0, 1, 2].flatMap((axis) =>
    Array.from({ length: 48 }, (_, end) => {
      const angle = (Math.ceil(end / 2) * Math.PI) / 12;
      return new THREE.Vector3()
        .setComponent(axis, Math.cos(angle) / 2)
        .setComponent((axis + 1) % 3, Math.sin(angle) / 2);
    }),
  );
  return new THREE.BufferGeometry().setFromPoints(ends);
}

const inkOf = (color: string): THREE.Material =>
  new THREE.LineBasicMaterial({ color, depthTest: false, fog: false, transparent: true });

/** The studio's overlay of the shapes that entities collide as, over everything else. */
export class Outlines {
  private readonly shapes = new Map<string, THREE.BufferGeometry>();
  private readonly ink = inkOf('#35f0a0');
  private readonly solidInk = Object.assign(inkOf('#35f0a0'), { depthTest: true });
  private readonly chosenInk = inkOf('#ffc733');

  constructor(
    private readonly kinds: Record<string, Kind>,
    private readonly forms: Record<string, number[]>,
    private readonly assets: Assets,
  ) {}

  of(
    { rows, poses }: Picture,
    kindNames: string[],
    { chosen, showsShapes, showsSolids }: NonNullable<View['gizmos']>,
  ): THREE.Group {
    const group = Object.assign(new THREE.Group(), { renderOrder: Infinity });
    const turns = new Map((JSON.parse(poses) as PoseRow[]).map((pose) => [pose[0], pose.slice(4) as number[]]));
    for (let at = 0; at < rows.length; at += ROW_LENGTH) {
      const id = `e${rows[at + Column.Id]}`;
      const name = kindNames[rows[at + Column.Kind]];
      const hasForm = Object.hasOwn(this.forms, name);
      if (id !== chosen && !((showsShapes || (showsSolids && hasForm)) && group.children.length < MOST_OUTLINES))
        continue;
      const ink = id === chosen ? this.chosenInk : showsShapes ? this.ink : this.solidInk;
      if (hasForm && !turns.has(id)) {
        group.add(this.outlineOfForm(name, rows.subarray(at), ink));
        continue;
      }
      const { body, collider = 'box' } = Object.hasOwn(this.kinds, name) ? this.kinds[name] : ({} as Kind);
      const shape = body === 'rigid' ? collider : body === 'walker' ? 'box' : 'sphere';
      const width = 2 * rows[at + Column.Radius];
      const height = shape === 'sphere' || shape.endsWith('.glb') ? width : rows[at + HEIGHT];
      const outline = new THREE.LineSegments(this.shapeOf(shape, height / width), ink);
      outline.position.fromArray(rows, at + Column.X).y += body === 'walker' ? height / 2 : 0;
      outline.position.divideScalar(1000);
      outline.scale.set(width, shape === 'capsule' ? width : height, width).divideScalar(1000);
      outline.quaternion.fromArray(turns.get(id) ?? [0, 0, 0, 1]);
      group.add(outline);
    }
    group.updateMatrixWorld();
    return group;
  }

  private outlineOfForm(name: string, row: Int32Array, ink: THREE.Material): THREE.LineSegments {
    const corners = this.forms[name];
    const edgesOf = (box: number): THREE.BufferGeometry => {
      const [x, y, z, endX, endY, endZ] = corners.slice(6 * box);
      // A little larger, so that it is not lost in the surface that it follows.
      const solid = new THREE.BoxGeometry(endX - x + 10, endY - y + 10, endZ - z + 10);
      return new THREE.EdgesGeometry(solid.translate((x + endX) / 2, (y + endY) / 2, (z + endZ) / 2));
    };
    const edges =
      this.shapes.get(`form ${name}`) ??
      mergeGeometries(Array.from({ length: corners.length / 6 }, (_, box) => edgesOf(box)));
    this.shapes.set(`form ${name}`, edges);
    const outline = new THREE.LineSegments(edges, ink);
    outline.position.set(row[Column.X], row[Column.Y] - row[HEIGHT] / 2, row[Column.Z]).divideScalar(1000);
    outline.scale.setScalar(row[Column.Scale] / FULL_SCALE / 1000);
    outline.rotation.y = THREE.MathUtils.degToRad(row[Column.Facing]);
    return outline;
  }

  /** One block wide. Only a capsule, whose caps must stay round, is made for its `slimness`. */
  private shapeOf(shape: string, slimness: number): THREE.BufferGeometry {
    const key = shape === 'capsule' ? shape + slimness.toFixed(1) : shape;
    const made =
      this.shapes.get(key) ?? (shape === 'sphere' ? rings() : new THREE.EdgesGeometry(this.solidOf(shape, slimness)));
    this.shapes.set(key, made);
    return made;
  }

  private solidOf(shape: string, slimness: number): THREE.BufferGeometry {
    if (shape === 'capsule') return new THREE.CapsuleGeometry(0.5, Math.max(slimness - 1, 0) || 0, 3, 8);
    if (shape === 'cylinder') return new THREE.CylinderGeometry(0.5, 0.5, 1, 12);
    const model = this.assets.file(shape)?.bytes;
    if (!model) return new THREE.BoxGeometry();
    const parts = pointsOf(model);
    return new ConvexGeometry(
      Array.from({ length: parts.length / 3 }, (_, at) => new THREE.Vector3().fromArray(parts, 3 * at)),
    );
  }
}
