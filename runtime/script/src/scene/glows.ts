import * as THREE from 'three';
import type { Shown } from './appearances';

/** Each light costs every pixel, so only those nearest to the camera shine on their surroundings. */
const MOST_LIGHTS = 4;
/** In blocks: over this much, a light dims before a nearer one takes its place. */
const HANDOVER = 2;
const DEFAULT_REACH = 5000;
const DECAY = 0.6;

/** The lights of the figures that glow. */
export class Glows {
  private readonly lights = Array.from({ length: MOST_LIGHTS }, () => new THREE.PointLight());

  of(figures: ReadonlyMap<number, Shown>, focus: THREE.Vector3): THREE.Object3D[] {
    const glowing: { shown: Shown; away: number }[] = [];
    for (const shown of figures.values()) {
      const { glow, glowReach } = shown.costume.appearance;
      if (glow && glowReach !== 0 && shown.isSeen)
        glowing.push({ shown, away: shown.figure.object.position.distanceTo(focus) });
    }
    glowing.sort((a, b) => a.away - b.away);
    const rim = glowing[MOST_LIGHTS]?.away ?? Infinity;
    return glowing.slice(0, MOST_LIGHTS).map(({ shown: { figure, costume, lift, top }, away }, index) => {
      const { glow = '', glowReach = DEFAULT_REACH } = costume.appearance;
      const light = this.lights[index];
      light.color.set(glow);
      light.position.copy(figure.object.position).y += top - lift + 0.6;
      const intensity = 1.4 * Math.PI * Math.min((rim - away) / HANDOVER, 1);
      return Object.assign(light, { intensity, distance: glowReach / 1000, decay: DECAY });
    });
  }
}
