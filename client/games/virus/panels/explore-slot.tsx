import type { JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import { warn } from '#client/app/toasts.tsx';
import type { Hero, RoomCard } from '#shared/virus/board.ts';
import { gainsOf } from '#shared/virus/gains.ts';
import { type Cell, SIDES } from '#shared/virus/grid.ts';
import { breachesFor } from '#shared/virus/legality/cost.ts';
import { refusal } from '#shared/virus/legality/refusals.ts';
import { isOpen, turned } from '#shared/virus/openings.ts';
import { waysToExplore } from '#shared/virus/routes.ts';
import { ICONS } from '../art/icons.ts';
import { commandFor } from '../gestures/moving.ts';
import { useModel } from '../model.ts';
import { cardName } from '../wording/cards.ts';
import { items, listed } from '../wording/names.ts';
import { Amount, CardPicture } from './pictures.tsx';

interface ExploreSlotProps {
  hero: Hero;
  card: RoomCard;
  to: Cell;
}

/** A card in every way that it fits the chosen cell. The player always picks the orientation. */
export function ExploreSlot({ hero, card, to }: ExploreSlotProps): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const ways = waysToExplore(board, hero, to)
    .filter((explore) => explore.card === card.id)
    .map((explore) => {
      const { openings, lab } = turned(card, explore.turns);
      const gains = gainsOf(board, hero, explore);
      const completes = gains.lab === 'completes';
      const breaches = breachesFor(board, hero, explore)?.length ?? 0;
      const label = [
        `Lay ${cardName(card)}, open ${listed(SIDES.filter((side) => isOpen(openings, side)))}`,
        lab && `Lab corner ${lab.replace(/[EW]/, '-$&').toLowerCase()}`,
        completes && 'completes a Lab',
        breaches > 0 && `uses ${items(breaches, 'breach')} and as many more cubes`,
      ];
      return {
        explore,
        completes,
        breaches,
        income: gains.income,
        joins: gains.lab !== undefined,
        label: label.filter(Boolean).join(', '),
      };
    });

  if (ways.length === 0) {
    return (
      <li class="slot unfit">
        <button type="button" onClick={() => warn(refusal('doesNotFit').message)}>
          <CardPicture card={card} />
        </button>
        <small>Won’t fit</small>
      </li>
    );
  }
  const lab = ways.some((way) => way.completes)
    ? 'Lab: a clue!'
    : ways.some((way) => way.joins) && 'Joins a Lab';
  return (
    <li class={`slot fits ${lab ? 'lab' : ''}`}>
      <span class={['', '', 'two-ways'][ways.length] ?? 'ways'}>
        {ways.map(({ explore, joins, breaches, label }) => (
          <button
            key={explore.turns}
            type="button"
            class={joins ? 'joins' : ''}
            aria-label={label}
            title={label}
            onClick={() => model.send(commandFor(model, explore))}
          >
            <CardPicture card={card} turns={explore.turns} />
            {breaches > 0 && <Icon outline={ICONS.breach} />}
          </button>
        ))}
      </span>
      <small>
        {lab || (
          <Amount of="resources" label="Adds to your income">
            +{Math.max(...ways.map(({ income }) => income))}
          </Amount>
        )}
      </small>
    </li>
  );
}
