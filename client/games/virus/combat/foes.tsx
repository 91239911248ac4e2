import type { ComponentChildren, JSX } from 'preact';
import { count, distinct } from '#shared/lists.ts';
import type { Creature } from '#shared/virus/board.ts';
import { useModel } from '../model.ts';
import { CreaturePicture } from '../panels/pictures.tsx';
import { numbersOf, powerText, titleOf } from '../wording/places.ts';

export function Foe({
  creature,
  alike = 1,
  children,
}: {
  creature: Creature;
  alike?: number;
  children?: ComponentChildren;
}): JSX.Element {
  const board = useModel().board.value;
  return (
    <li
      class="foe"
      data-hint={[titleOf(creature), numbersOf(board, creature), powerText(creature)]
        .filter(Boolean)
        .join('\n')}
    >
      <CreaturePicture creature={creature} />
      <span class="lines grow">
        <span>
          <strong>
            {alike > 1 && `${alike} × `}
            <span class="title">{titleOf(creature)}</span>
          </strong>{' '}
          <small>{numbersOf(board, creature)}</small>
        </span>
        {creature.card && <small>{powerText(creature)}</small>}
      </span>
      {children}
    </li>
  );
}

/** A group, with one line for each kind in it. */
export function Foes({ creatures }: { creatures: readonly Creature[] }): JSX.Element {
  return (
    <ul class="foes">
      {distinct(creatures, titleOf).map((creature) => (
        <Foe
          key={creature.id}
          creature={creature}
          alike={count(creatures, (other) => titleOf(other) === titleOf(creature))}
        />
      ))}
    </ul>
  );
}
