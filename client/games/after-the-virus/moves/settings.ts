import { capitalised } from '#client/kit/grammar.ts';
import { targetsFor } from '#shared/games/after-the-virus/actions/use-legality.ts';
import type { Needs } from '#shared/games/after-the-virus/ai/needs.ts';
import { abilityOf } from '#shared/games/after-the-virus/cards/abilities.ts';
import { inPlay, playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import { isZombieCard, sorted, without } from '#shared/games/after-the-virus/cards/set.ts';
import type { Use } from '#shared/games/after-the-virus/commands.ts';
import { whyIllegal } from '#shared/games/after-the-virus/legality.ts';
import { count, repeat } from '#shared/lists.ts';
import { cardWords } from '../cards/words.ts';
import { moveWords } from './words.ts';

/** One thing about a use that its player may set: every number is a ceiling (AV-34). */
export type Setting =
  | { label: string; value: number; least: number; most: number; set(value: number): Use }
  | { label: string; isOn: boolean; toggled: Use };

function toggledIn<T>(chosen: readonly T[], item: T): T[] {
  return chosen.includes(item) ? chosen.filter((one) => one !== item) : [...chosen, item];
}

/** A card that does not fit beside the others takes their place, and the last is never let go. */
function aimedInPile({ board, seat }: Needs, use: Use, card: string): Use {
  const toggled = { ...use, targets: toggledIn(use.targets ?? [], card) };
  return whyIllegal(board, seat, toggled) ? { ...use, targets: [card] } : toggled;
}

function aimSettings(needs: Needs, use: Use): Setting[] {
  const { board, seat, player } = needs;
  const { targets = [], slots = [] } = use;
  const [effect, victim] = [abilityOf(use)?.effect, playerAt(board, use.seat ?? seat)];
  switch (effect?.does) {
    case 'hit':
      if (effect.reach === 'discardPile' || victim.discard.includes(targets[0] ?? ''))
        return sorted(victim.discard.filter(isZombieCard)).map((card) => ({
          label: cardWords.name(card),
          isOn: targets.includes(card),
          toggled: aimedInPile(needs, use, card),
        }));
      return victim.attackers.map(({ id, alive }) => ({
        label: cardWords.name(id),
        value: count(targets, (one) => one === id),
        least: 0,
        most: alive,
        set: (hits) => ({ ...use, targets: [...without(targets, [id]), ...repeat(id, hits)] }),
      }));
    case 'heal':
      return victim.wounds.map((slot) => ({
        label: capitalised(slot),
        isOn: slots.includes(slot),
        toggled: { ...use, slots: toggledIn(slots, slot) },
      }));
    case 'scout':
    case 'draw': {
      const set = (cards: number): Use => ({ ...use, count: cards });
      return effect.amount > 1
        ? [
            {
              label: moveWords.howMany,
              value: use.count ?? effect.amount,
              least: 1,
              most: effect.amount,
              set,
            },
          ]
        : [];
    }
    case 'save': {
      const [ready, counted] = [targetsFor(player, effect), use.count ?? 0];
      const save = (some: number): Use => ({
        ...use,
        targets: ready.slice(0, some),
        count: Math.min(counted, some),
      });
      return ready.length > 1
        ? [
            {
              label: moveWords.toSave,
              value: targets.length,
              least: 1,
              most: ready.length,
              set: save,
            },
            {
              label: moveWords.toCount,
              value: counted,
              least: 0,
              most: targets.length,
              set: (some) => ({ ...use, count: some }),
            },
          ]
        : [];
    }
    default:
      return [];
  }
}

export function settingsOf(needs: Needs, use: Use): Setting[] {
  const loaded =
    abilityOf(use)?.cost === 'fire' ? (inPlay(needs.player, use.card)?.ammo ?? []) : [];
  const shots = loaded.map((card) => ({
    label: moveWords.fire(cardWords.name(card)),
    isOn: use.ammo?.[0] === card,
    toggled: { ...use, ammo: [card] },
  }));
  return [...aimSettings(needs, use), ...(shots.length > 1 ? shots : [])];
}
