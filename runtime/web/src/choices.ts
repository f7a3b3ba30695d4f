import { looksOf } from '../../script/src/shared/looks';
import { type Looks, type Meta, ROLES, type ReplayHeader, type Role } from '../../script/src/shared/messages';
import { load, store } from './storage';

/** The opponent who is a second person at the same device. */
export const FRIEND = -1;

/** What people have set on the start screen. */
export class Choices {
  seat = 0;
  /** A place in `meta.opponents`, or `FRIEND`. */
  opponent = 0;
  name = '';
  friendName = '';
  options: Record<string, number> = {};
  looks: Looks = {};
  readonly #meta: Meta;
  readonly #key = `choices/${document.title}`;

  /** As they were last stored. What no longer exists gives way to the default. */
  constructor(meta: Meta) {
    Object.assign(this, load(this.#key));
    this.#meta = meta;
    if (!this.hasTwoSeats) this.seat = 0;
    if (!this.hasTwoSeats || this.opponent >= (meta.opponents?.length ?? 0)) this.opponent = 0;
    this.looks = looksOf(meta, this.looks);
  }

  get hasTwoSeats(): boolean {
    return (this.#meta.seats ?? 1) > 1;
  }

  store(): void {
    store(this.#key, this);
  }

  header(): ReplayHeader {
    const [own, other] = [ROLES[this.seat], ROLES[1 - this.seat]];
    const isFriend = this.opponent === FRIEND;
    const header: ReplayHeader = {
      names: { [own]: this.name.trim() || null, [other]: this.friendName.trim() || null },
      options: Object.fromEntries(Object.keys(this.#meta.options ?? {}).map((name) => [name, this.option(name)])),
    };
    if (!this.hasTwoSeats) return header;
    const seats = { [own]: 'person', [other]: isFriend ? 'person' : 'cpu' } as ReplayHeader['seats'];
    return { ...header, seats, opponent: Math.max(this.opponent, 0) };
  }

  option(name: string): number {
    const { min = -Infinity, max = Infinity, default: usual = 0 } = this.#meta.options?.[name] ?? {};
    return Math.min(Math.max(Object.hasOwn(this.options, name) ? this.options[name] : usual, min), max);
  }

  lookOf(slot: string, role: Role): string | null | undefined {
    const choice = this.looks[slot];
    return typeof choice === 'string' ? choice : choice?.[role];
  }

  setLook(slot: string, role: Role, id: string): void {
    const choice = this.looks[slot];
    this.looks[slot] = choice && typeof choice === 'object' ? { ...choice, [role]: id } : id;
  }

  /** A look that each seat has goes along with the person. */
  swapSeats(): void {
    this.seat = 1 - this.seat;
    for (const [slot, choice] of Object.entries(this.looks))
      if (choice && typeof choice === 'object') this.looks[slot] = { player1: choice.player2, player2: choice.player1 };
  }
}
