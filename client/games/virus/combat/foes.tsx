import type { ComponentChildren, JSX } from 'preact';
import type { Creature } from '#shared/virus/board.ts';
import { useModel } from '../model.ts';
import { CreaturePicture } from '../panels/pictures.tsx';
import { numbersOf, powerText, titleOf } from '../wording/places.ts';

export function Foe({
  creature,
  children,
}: {
  creature: Creature;
  children?: ComponentChildren;
}): JSX.Element {
  const board = useModel().board.value;
  return (
    <li class="foe">
      <CreaturePicture creature={creature} />
      <span class="lines grow">
        <span>
          <strong>{titleOf(creature)}</strong> <small>{numbersOf(board, creature)}</small>
        </span>
        {creature.card && <small>{powerText(creature)}</small>}
      </span>
      {children}
    </li>
  );
}
