import { computed } from '@preact/signals';
import { listenToDrags } from '#client/cards/dragging.ts';
import { perModel } from '#client/kit/model.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { abilityOf } from '#shared/games/after-the-virus/cards/abilities.ts';
import type { Command } from '#shared/games/after-the-virus/commands.ts';
import type { Model } from '../model.ts';
import { pickedAt } from '../table/card-keys.ts';
import { commandsOf } from './commands.ts';
import { speakerOf } from './move-button.tsx';
import { priceOf } from './prices.ts';
import { selectionOf } from './selection.ts';
import { labelOf } from './words.ts';

const PLACES: Partial<Record<Command['type'], string>> = {
  play: 'in-play',
  retrieve: 'in-play',
  scout: 'scouted',
  prepare: 'hand',
  takeAttack: 'hand',
};

export const mateDrop = (seat: number): string => `seat ${seat}`;

function placeFor(move: Command, seat: number): string | undefined {
  if (move.type !== 'use') return PLACES[move.type];
  if ((move.seat ?? seat) !== seat) return mateDrop(move.seat ?? seat);
  const does = abilityOf(move)?.effect.does;
  if (does === 'hit' || does === 'hitCard') return 'attackers';
  return does === 'save' || does === 'draw' ? 'in-play' : does === 'load' ? 'hand' : 'scouted';
}

/** While a card is dragged, the move that each place stands for. */
export const dropsOf = perModel((model: Model) =>
  computed(() => {
    const [selection, drops] = [
      selectionOf(model),
      new Map<string | undefined, { move: Command; label: string }>(),
    ];
    if (!selection.isDragging.value) return drops;
    const speaker = speakerOf(model);
    for (const { move, whyNot } of selection.offers.value) {
      const place = placeFor(move, speaker.seat);
      if (place && !whyNot && !drops.has(place))
        drops.set(place, { move, label: labelOf(speaker, move)[0] });
    }
    return drops;
  }),
);

/** A move with a price is not made by a drop. The card stays picked up, with its buttons. */
export function listenToDrops(model: Model): Stop {
  const selection = selectionOf(model);
  return listenToDrags({
    onLift(key) {
      const lifted = pickedAt(key);
      if (lifted.card !== selection.picked.peek()?.card) selection.pick(lifted);
      selection.isDragging.value = true;
    },
    onDrop(place) {
      const move = dropsOf(model).peek().get(place)?.move;
      selection.isDragging.value = false;
      if (move && !priceOf(speakerOf(model), move)) commandsOf(model).send(move);
    },
  });
}
