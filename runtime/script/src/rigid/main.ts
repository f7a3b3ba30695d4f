/** Rapier, as a bundle of its own, which only a game with rigid bodies loads. */
import RAPIER from '@dimforge/rapier3d-deterministic-compat';

export const port = RAPIER;
