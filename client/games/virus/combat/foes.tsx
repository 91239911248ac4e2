import type { ComponentChildren, JSX } from 'preact';
import type { Creature } from '#shared/virus/board.ts';
import { attackBy, dodgeCost, killCost } from '#shared/virus/combat.ts';
import { useModel } from '../model.ts';
import { CreaturePicture } from '../panels/pictures.tsx';
import { capitalised, creatureName } from '../wording/names.ts';
import { powerText } from '../wording/places.ts';

export function Foe({
  creature,
  children,
}: {
  creature: Creature;
  children?: ComponentChildren;
}): JSX.Element {
  const board = useModel().board.value;
  const hidden = creature.boss && !creature.card;
  const numbers = `kill ${killCost(board, creature)} · dodge ${dodgeCost(board, creature)} · deals ${attackBy(board, [creature]).damage}`;
  return (
    <li class="foe">
      <CreaturePicture creature={creature} />
      <span class="lines grow">
        <span>
          <strong>{creature.card?.name ?? capitalised(creatureName(creature))}</strong>{' '}
          <small>{hidden ? 'its card is hidden' : numbers}</small>
        </span>
        {creature.card && <small>{powerText(creature)}</small>}
      </span>
      {children}
    </li>
  );
}
