import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import type { Hero, RoomCard } from '#shared/games/virus/board.ts';
import type { CommandOf } from '#shared/games/virus/commands.ts';
import { type Gains, gainsOf } from '#shared/games/virus/economy/gains.ts';
import { breachesFor } from '#shared/games/virus/heroes/action-cost.ts';
import { waysToExplore } from '#shared/games/virus/heroes/routes.ts';
import { playableCards } from '#shared/games/virus/map/fit.ts';
import { type Cell, SIDES } from '#shared/games/virus/map/grid.ts';
import { isOpen, turned } from '#shared/games/virus/map/openings.ts';
import { ICONS } from '../art/icons.ts';
import { CardPicture } from '../art/pictures.tsx';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import { commandFor } from '../heroes/entering.ts';
import { type Model, useModel } from '../model.ts';
import { coachingOf } from '../variants/training/coaching.ts';
import { cardWords } from './words.ts';

/** One way to lay a card. The player always picks among them. */
export interface Way extends Gains {
  card: RoomCard;
  explore: CommandOf<'explore'>;
  breaches: number;
}

export function waysInto(model: Model, hero: Hero, to: Cell): Way[] {
  const board = model.board.value;
  const explores = waysToExplore(board, hero, to);
  return playableCards(hero).flatMap((card) =>
    explores
      .filter((explore) => explore.card === card.id)
      .map((explore) => ({
        card,
        explore,
        breaches: breachesFor(board, hero, explore)?.length ?? 0,
        ...gainsOf(board, hero, explore),
      })),
  );
}

function labelOf({ card, explore, breaches, ...gains }: Way): string {
  const { openings, lab } = turned(card, explore.turns);
  return cardWords.lay({
    card,
    open: SIDES.filter((side) => isOpen(openings, side)),
    corner: lab,
    completesLab: gains.lab === 'completes',
    findsAntidote: gains.findsAntidote,
    breaches,
  });
}

/** Whether the training game's coach points at one of these. */
export function isCoached(model: Model, ways: readonly Way[]): boolean {
  const coached = coachingOf(model).value?.way;
  return ways.some(
    ({ explore }) => explore.card === coached?.card && explore.turns === coached.turns,
  );
}

export function WayButton({ way, keys }: { way: Way; keys?: string }): JSX.Element {
  const model = useModel();
  const { card, explore, lab, findsAntidote, breaches } = way;
  return (
    <button
      type="button"
      class={`way ${lab || findsAntidote ? 'joins' : ''}`}
      aria-label={labelOf(way)}
      data-coached={isCoached(model, [way]) || undefined}
      aria-keyshortcuts={keys}
      onClick={() => commandsOf(model).send(commandFor(model, explore))}
    >
      <CardPicture card={card} turns={explore.turns} />
      {breaches > 0 && <Icon outline={ICONS.breach} />}
    </button>
  );
}

/** The third tap, for a card that fits in more ways than its slot has room to show. */
export function WaysPanel({ hero }: { hero: Hero }): JSX.Element | null {
  const model = useModel();
  const intent = selectionOf(model).intent.value;
  if (intent.kind !== 'explore') return null;
  const ways = waysInto(model, hero, intent.to).filter(({ card }) => card.id === intent.card);
  return (
    <>
      <h1>{cardWords.whichWay}</h1>
      <ul class="way-choices">
        {ways.map((way, index) => (
          <li key={way.explore.turns}>
            <WayButton way={way} keys={String(index + 1)} />
            <kbd>{index + 1}</kbd>
          </li>
        ))}
      </ul>
    </>
  );
}
