/** What the game's menu and a shop show. */
import type { Belongings, HeldItem, NumberChange, ShopStatus, ShownNumber } from 'tsumiki/player';
import type { Words } from '../shared/events';
import type { Languages, Meta } from '../shared/project';
import { textIn } from '../shared/wording';
import { core, textAt } from './core';

type InAllLanguages<Labelled> = Omit<Labelled, 'label'> & { label: Words };

/** As `ItemExports.cpp` writes it. */
interface Written {
  items: (Omit<HeldItem, 'changes'> & { changes: InAllLanguages<NumberChange>[] })[];
  quests: Belongings['quests'];
  numbers: InAllLanguages<ShownNumber>[];
  shop: (Pick<ShopStatus, 'items' | 'money'> & { moneyName: string }) | null;
}

export function belongingsOf({ counters = {} }: Meta, languages: Languages): Belongings {
  const { items, quests, numbers, shop } = JSON.parse(textAt(core.belongings())) as Written;
  const labelled = <Each extends { label: Words }>(each: Each): Omit<Each, 'label'> & { label: string } => ({
    ...each,
    label: textIn(languages, each.label),
  });
  const counter = shop && Object.hasOwn(counters, shop.moneyName) ? counters[shop.moneyName] : {};
  return {
    items: items.map((item) => ({ ...item, changes: item.changes.map(labelled) })),
    quests,
    numbers: numbers.map(labelled),
    shop: shop && {
      items: shop.items,
      money: shop.money,
      moneyLabel: textIn(languages, counter.label ?? ''),
      moneyIcon: counter.icon ?? '',
    },
  };
}
