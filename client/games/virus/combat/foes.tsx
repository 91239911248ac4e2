import type { ComponentChildren, JSX } from 'preact';
import { noteList } from '#client/kit/grammar.ts';
import type { Creature } from '#shared/games/virus/board.ts';
import { count, distinct } from '#shared/lists.ts';
import { CreaturePicture } from '../art/pictures.tsx';
import { creatureWords } from '../creatures/words.ts';
import { useModel } from '../model.ts';
import { statsOf } from './descriptions.ts';

export function Foe({
  creature,
  alike = 1,
  children,
}: {
  creature: Creature;
  alike?: number;
  children?: ComponentChildren;
}): JSX.Element {
  const model = useModel();
  const numbers = creatureWords.numbers(statsOf(model.board.value, creature));
  const owner = creature.owner !== undefined && creatureWords.ownedBy(model.nameOf(creature.owner));
  const power = creatureWords.power(creature);
  return (
    <li
      class="foe"
      data-hint={[creatureWords.title(creature), owner, numbers, power].filter(Boolean).join('\n')}
    >
      <CreaturePicture creature={creature} />
      <span class="lines grow">
        <span>
          <strong>
            {creatureWords.alike(alike, creature, (title) => (
              <span class="title">{title}</span>
            ))}
          </strong>{' '}
          <small>{numbers}</small>
        </span>
        {creature.card && <small>{noteList([owner, power])}</small>}
      </span>
      {children}
    </li>
  );
}

/** A group, with one line for each kind in it. */
export function Foes({ creatures }: { creatures: readonly Creature[] }): JSX.Element {
  return (
    <ul class="foes">
      {distinct(creatures, creatureWords.title).map((creature) => (
        <Foe
          key={creature.id}
          creature={creature}
          alike={count(
            creatures,
            (other) => creatureWords.title(other) === creatureWords.title(creature),
          )}
        />
      ))}
    </ul>
  );
}
