import { type Looks, ROLES, type Role } from './messages';
import type { Appearance, Meta } from './project';

/** An id for every slot. A choice that is missing or no longer exists gives way to the default. */
export function looksOf(meta: Meta, chosen: Looks = {}): Looks {
  const slots = Object.entries(meta.looks ?? {}).map(([name, { owner = 'each', options = [], ...slot }]) => {
    const idFor = (role: string): string | null => {
      const choice = chosen[name];
      const wishes = [typeof choice === 'string' ? choice : choice?.[role as Role], slot.default];
      return wishes.find((id) => options.some((option) => option.id === id)) ?? options[0]?.id ?? null;
    };
    return [name, owner === 'each' ? Object.fromEntries(ROLES.map((role) => [role, idFor(role)])) : idFor(owner)];
  });
  return Object.fromEntries(slots);
}

/** The appearance of the option that `role` has in a slot. `looks` is complete. */
export function wornIn(meta: Meta, looks: Looks, slot: string, role: Role): Appearance | undefined {
  const choice = looks[slot];
  const id = typeof choice === 'string' ? choice : choice?.[role];
  return meta.looks?.[slot]?.options?.find((option) => option.id === id)?.appearance ?? undefined;
}
