/** Variants of the desktop's shaders. */
import * as THREE from 'three';
import light from '../../../../resources/shaders/light.glsl';
import meshFragment from '../../../../resources/shaders/mesh.frag';
import meshVertex from '../../../../resources/shaders/mesh.vert';
import terrainFragment from '../../../../resources/shaders/terrain.frag';
import terrainVertex from '../../../../resources/shaders/terrain.vert';
import quick3dVertex from './quick3d.vert';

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
const [BEFORE, AFTER] = quick3dVertex.split('#pragma shader');
const QUICK3D_FRAGMENT = '#define VARYING in\n#define MAIN main\nout vec4 FRAGCOLOR;\n';

/** Every variant reads the same uniforms, which are set before each draw. */
export class Shaders {
  private readonly uniforms: Record<string, THREE.IUniform> = {};
  private readonly variants = new Map<string, THREE.RawShaderMaterial>();

  constructor() {
    for (const name of [...MATRICES, 'VIEWPROJECTION_MATRIX', 'worldToTile'])
      this.uniforms[name] = { value: new THREE.Matrix4().elements };
    for (const name of [...SAMPLERS, 'instances', 'firstInstance', 'tileNumber', 'CAMERA_POSITION'])
      this.uniforms[name] = { value: null };
    this.uniforms.terrainShift = { value: [0, 0, 0] };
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
      vertexShader: defines + DECLARATIONS + BEFORE + light + vertex.replace('gl_VertexIndex', 'gl_VertexID') + AFTER,
      fragmentShader: defines + DECLARATIONS + QUICK3D_FRAGMENT + light + fragment,
    });
    this.variants.set(defines, variant);
    return variant;
  }
}
