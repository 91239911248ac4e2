import type { ComponentChildren, JSX } from 'preact';
import { noteList } from '#client/wording/grammar.ts';
import { words } from '#client/wording/virus.ts';
import { count, distinct } from '#shared/lists.ts';
import type { Creature } from '#shared/virus/board.ts';
import { useModel } from '../model.ts';
import { CreaturePicture } from '../panels/pictures.tsx';
import { statsOf } from '../wording/combat.ts';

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
  const numbers = words.creatures.numbers(statsOf(model.board.value, creature));
  const owner =
    creature.owner !== undefined && words.creatures.ownedBy(model.nameOf(creature.owner));
  const power = words.creatures.power(creature);
  return (
    <li
      class="foe"
      data-hint={[words.creatures.title(creature), owner, numbers, power]
        .filter(Boolean)
        .join('\n')}
    >
      <CreaturePicture creature={creature} />
      <span class="lines grow">
        <span>
          <strong>
            {words.creatures.alike(alike, creature, (title) => (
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
      {distinct(creatures, words.creatures.title).map((creature) => (
        <Foe
          key={creature.id}
          creature={creature}
          alike={count(
            creatures,
            (other) => words.creatures.title(other) === words.creatures.title(creature),
          )}
        />
      ))}
    </ul>
  );
}
