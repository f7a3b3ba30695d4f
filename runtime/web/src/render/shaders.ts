/** Variants of the desktop's shaders. `Shaders.cpp` chooses the same ones. */
import * as THREE from 'three';
import light from '../../../../resources/shaders/light.glsl';
import meshFragment from '../../../../resources/shaders/mesh.frag';
import meshVertex from '../../../../resources/shaders/mesh.vert';
import terrainFragment from '../../../../resources/shaders/terrain.frag';
import terrainVertex from '../../../../resources/shaders/terrain.vert';
import { Flag, Shading } from '../../../script/src/shared/replies';
import type { Lighting } from './lighting';
import quick3dVertex from './quick3d.vert';
import type { Batch } from './scene';

export const MAP_NAMES = ['colour', 'alpha', 'emissive', 'normal', 'roughness', 'metalness', 'occlusion'];
/** Where a map's list of numbers has these. */
export const [IS_SRGB, SLOT] = [6, 14];

const numbered = (name: string, count: number): string[] => Array.from({ length: count }, (_, index) => name + index);
const MATRICES = [
  ...['screen', 'marks', 'fog', 'ambient', 'atlas', 'finish', 'placing', ...MAP_NAMES.map((name) => `${name}Uv`)],
  ...[...numbered('sun', 4), ...numbered('lamp', 8), ...numbered('shadow', 4), ...numbered('shadowView', 4)],
];
const SAMPLERS = ['shadowMap', 'poses', 'deformations', ...MAP_NAMES.map((name) => `${name}Map`)];
const DECLARATIONS = `precision highp float; precision highp int; precision highp sampler2D;
uniform mat4 ${MATRICES.join()}; uniform sampler2D ${SAMPLERS.join()};\n`;
const QUICK3D_FRAGMENT = '#define VARYING in\n#define MAIN main\nout vec4 FRAGCOLOR;\n';

/** Without `lighting`, it is for casting a shadow. */
export function definesFor({ material, geometry, flags }: Batch, lighting?: Lighting): string {
  const { shading, alphaTest } = material;
  const defines = [
    flags & Flag.Deforms && geometry.deformations && 'DEFORMS',
    alphaTest > 0 && 'TESTS_ALPHA',
    geometry.primitive === 'points' && 'DRAWS_POINTS',
    !lighting && 'CASTS_SHADOW',
    ...material.maps
      .filter((map) => lighting || (alphaTest > 0 && map[SLOT] < 2))
      .map((map) => `HAS_${MAP_NAMES[map[SLOT]].toUpperCase()}_MAP ${map[IS_SRGB] ? 'toLinear' : ''}`),
  ];
  if (lighting) {
    const isLit = shading !== Shading.Unlit && shading !== Shading.Sky;
    const isShadowed = flags & Flag.ReceivesShadow && lighting.tiles.length > 0;
    defines.push(
      isLit && `ADD_LAMPS ${isShadowed ? lighting.lampsWithShadows : lighting.lamps}`,
      isLit && !!material.flat && 'IS_FLAT',
      `IS_${Shading[shading].toUpperCase()}`,
      !!material.isSheet && 'IS_SHEET',
      shading === Shading.Terrain && !isShadowed && lighting.room.lamp === 0 && 'LIT_AT_VERTICES',
      !!material.vertexColours && 'HAS_VERTEX_COLOURS',
      lighting.hasFog && !!material.fog && 'HAS_FOG',
    );
  }
  return defines.map((name) => (name ? `#define ${name}\n` : '')).join('');
}

/** Every variant reads the same uniforms, which are set before each draw. */
export class Shaders {
  private readonly uniforms: Record<string, THREE.IUniform> = {};
  private readonly variants = new Map<string, THREE.RawShaderMaterial>();

  constructor() {
    for (const name of [...MATRICES, 'VIEWPROJECTION_MATRIX', 'worldToTile'])
      this.uniforms[name] = { value: new THREE.Matrix4().elements };
    for (const name of [...SAMPLERS, 'instances', 'firstInstance', 'tileNumber', 'CAMERA_POSITION'])
      this.uniforms[name] = { value: null };
  }

  set(values: Record<string, unknown>): void {
    for (const name in values) this.uniforms[name].value = values[name];
  }

  variant(defines: string): THREE.RawShaderMaterial {
    let variant = this.variants.get(defines);
    if (variant) return variant;
    const [vertex, fragment] = defines.includes('IS_TERRAIN')
      ? [terrainVertex, terrainFragment]
      : [meshVertex, meshFragment];
    variant = new THREE.RawShaderMaterial({
      glslVersion: THREE.GLSL3,
      uniforms: this.uniforms,
      vertexShader: defines + DECLARATIONS + quick3dVertex + light + vertex.replace('gl_VertexIndex', 'gl_VertexID'),
      fragmentShader: defines + DECLARATIONS + QUICK3D_FRAGMENT + light + fragment,
    });
    this.variants.set(defines, variant);
    return variant;
  }
}
