import * as THREE from 'three';
import { warnOnce } from '../../shared/port';
import type { LampInfo, Lighting, ShadowInfo } from '../../shared/replies';
import { tr } from '../../shared/texts';
import { warnLeftOut } from './losses';

/** The window's shaders have room for this many. */
const MAX_DIRECTIONAL = 4;
const MAX_LOCAL = 8;
const MAX_SHADOWS = 4;

type Lamp = THREE.DirectionalLight | THREE.PointLight | THREE.SpotLight;

const placeOf = (object: THREE.Object3D): THREE.Vector3 =>
  new THREE.Vector3().setFromMatrixPosition(object.matrixWorld);

function shadowOf(lamp: Lamp): ShadowInfo {
  const { shadow } = lamp;
  const { camera } = shadow;
  if (lamp instanceof THREE.PointLight) {
    camera.far = lamp.distance || camera.far;
  } else {
    camera.updateProjectionMatrix();
    shadow.updateMatrices(lamp);
  }
  return {
    matrix: new THREE.Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).elements,
    near: camera.near,
    far: camera.far,
    size: shadow.mapSize.x,
    bias: shadow.bias,
    normalBias: shadow.normalBias,
    strength: shadow.intensity,
  };
}

function lampInfo(lamp: Lamp, castsShadow: boolean): LampInfo {
  const isSpot = lamp instanceof THREE.SpotLight;
  const isDirectional = lamp instanceof THREE.DirectionalLight;
  const position = placeOf(lamp);
  const axis = 'target' in lamp ? position.clone().sub(placeOf(lamp.target)).normalize() : new THREE.Vector3();
  return {
    kind: isDirectional ? 'directional' : isSpot ? 'spot' : 'point',
    colour: lamp.color.clone().multiplyScalar(lamp.intensity).toArray(),
    position: position.toArray(),
    axis: axis.toArray(),
    range: isDirectional ? 0 : lamp.distance,
    decay: isDirectional ? 0 : lamp.decay,
    cone: isSpot ? [Math.cos(lamp.angle), Math.cos(lamp.angle * (1 - lamp.penumbra))] : [-2, -1],
    shadow: castsShadow ? shadowOf(lamp) : undefined,
  };
}

function firstOf(lamps: Lamp[], count: number, what: string): Lamp[] {
  if (lamps.length > count) warnOnce(tr('Only %1 of %2 are drawn at once.', count, what));
  return lamps.slice(0, count);
}

export function lightingOf(lights: THREE.Light[], eye: THREE.Vector3): Lighting {
  const ambient = new Array<number>(12).fill(0);
  const add = (row: number, colour: THREE.Color, amount: number): void =>
    colour.toArray().forEach((value, channel) => (ambient[3 * row + channel] += value * amount));
  const directional: Lamp[] = [];
  const local: Lamp[] = [];
  for (const light of lights) {
    if (light instanceof THREE.AmbientLight) {
      add(3, light.color, light.intensity);
    } else if (light instanceof THREE.HemisphereLight) {
      [...placeOf(light).normalize(), 1].forEach((part, row) => {
        add(row, light.color, (part * light.intensity) / 2);
        add(row, light.groundColor, ((row < 3 ? -part : part) * light.intensity) / 2);
      });
    } else if (light instanceof THREE.DirectionalLight) {
      directional.push(light);
    } else if (light instanceof THREE.PointLight || light instanceof THREE.SpotLight) {
      local.push(light);
    } else {
      warnLeftOut('isLightProbe' in light ? 'LightProbe' : light.type);
    }
  }
  if (local.length > MAX_LOCAL) local.sort((a, b) => placeOf(a).distanceTo(eye) - placeOf(b).distanceTo(eye));
  const lamps = [
    ...firstOf(directional, MAX_DIRECTIONAL, 'DirectionalLight'),
    ...firstOf(local, MAX_LOCAL, 'PointLight, SpotLight'),
  ];
  const casters = firstOf(
    lamps.filter((lamp) => lamp.castShadow),
    MAX_SHADOWS,
    'castShadow',
  );
  return { ambient, lamps: lamps.map((lamp) => lampInfo(lamp, casters.includes(lamp))) };
}
