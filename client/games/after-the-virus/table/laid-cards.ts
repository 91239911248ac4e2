import { computed } from '@preact/signals';
import type { LaidCard } from '#client/cards/zone.tsx';
import { clauses } from '#client/kit/grammar.ts';
import { perModel } from '#client/kit/model.ts';
import { abilityOf } from '#shared/games/after-the-virus/cards/abilities.ts';
import { inPlay, playerAt, usesAmmo } from '#shared/games/after-the-virus/cards/play-area.ts';
import { isZombieCard } from '#shared/games/after-the-virus/cards/set.ts';
import { count } from '#shared/lists.ts';
import { coachingOf, tapCard } from '../advice/coaching.ts';
import { printed } from '../cards/faces.tsx';
import type { Model } from '../model.ts';
import { paymentIn } from '../moves/editing.ts';
import { offersOf } from '../moves/offers.ts';
import { selectionOf } from '../moves/selection.ts';
import { moveWords } from '../moves/words.ts';
import { keyOf } from './card-keys.ts';
import { rowsOf } from './rows.ts';
import { tableauWords } from './words.ts';

type Light = Pick<LaidCard, 'light' | 'whyDim'>;

/** Any hand card can be spent on a scout, so that alone leaves it neither lit nor dim. */
const lightsOf = perModel((model: Model) =>
  computed(() => {
    const [needs, lights] = [model.needs.value, new Map<string, Light>()];
    if (!needs || model.choice.value?.kind === 'shortfall') return lights;
    const { attackers, ...rows } = rowsOf(needs.board, needs.player);
    for (const card of Object.values(rows).flat()) {
      const offers = offersOf(needs, card);
      const legal = offers.filter(({ whyNot }) => !whyNot);
      if (legal.some(({ move }) => move.type !== 'scout')) lights.set(card, { light: 'lit' });
      else if (offers.length > 0)
        lights.set(card, {
          light: legal.length > 0 ? undefined : 'dim',
          whyDim: offers.find(({ whyNot }) => whyNot)?.whyNot,
        });
    }
    return lights;
  }),
);

/** A card's part in the first move on offer. */
function tagOf(model: Model, seat: number, card: string): string | undefined {
  const [[lead], me, { tags }] = [selectionOf(model).offers.value, model.player.value, moveWords];
  if (!lead || lead.whyNot) return undefined;
  const [{ move }, { pay, ammo }] = [lead, paymentIn(lead.move)];
  if (seat === me && pay?.includes(card)) return tags.pay;
  if (seat === me && ammo?.includes(card)) return tags.ammo;
  if (move.type === 'destroy')
    return seat === me && move.targets?.includes(card) ? tags.destroy : undefined;
  if (move.type !== 'use' || (move.seat ?? me) !== seat || !move.targets?.includes(card))
    return undefined;
  const isCounted = isZombieCard(card) && abilityOf(move)?.effect.does === 'hit';
  return isCounted ? tags.hits(count(move.targets, (one) => one === card)) : tags.target;
}

export function laidCard(model: Model, seat: number, card: string): LaidCard {
  const [player, picked, isMine] = [
    playerAt(model.board.value, seat),
    selectionOf(model).picked.value,
    seat === model.player.value,
  ];
  const [held, attacker] = [inPlay(player, card), player.attackers.find(({ id }) => id === card)];
  const isSelected = picked?.seat === seat && picked.card === card;
  return {
    key: keyOf(seat, card),
    face: printed(card, { held, attacker, isInHand: player.hand.includes(card) }),
    state: clauses([
      held && tableauWords[held.prepared ? 'prepared' : 'unprepared'],
      held?.prepared && usesAmmo(card) && tableauWords.ammo(held.ammo.length),
      attacker && tableauWords.alive(attacker.alive),
    ]),
    ...(isMine && lightsOf(model).value.get(card)),
    isSelected,
    isCoached: isMine && !isSelected && coachingOf(model).value?.card === card,
    tag: tagOf(model, seat, card),
    sideways: held?.prepared === false,
    under: held?.ammo.map((ammo) => keyOf(seat, ammo)),
    isDraggable: isMine && model.needs.value !== undefined && !model.choice.value,
    onTap: () => tapCard(model, { seat, card }),
  };
}
