import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { groupIn } from '#shared/games/virus/map/occupants.ts';
import { ICONS } from '../art/icons.ts';
import { Picture } from '../art/pictures.tsx';
import { bossScene } from '../art/scenes.ts';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { describeRoom } from './descriptions.ts';
import { mapWords } from './words.ts';

function Legend(): JSX.Element {
  const hasWill = useModel().board.value.bossPlayers.length > 0;
  return (
    <p class="inspector legend">
      {mapWords.legend}
      {(['sight', 'smell', 'hearing', ...(hasWill ? (['will'] as const) : [])] as const).map(
        (sense) => (
          <span key={sense} class={sense}>
            <Icon outline={ICONS[sense]} /> {mapWords.senses[sense]}
          </span>
        ),
      )}
    </p>
  );
}

/** Explains the room that is hovered, pressed for long or under the cursor; or else the arrows. */
export function Inspector(): JSX.Element {
  const model = useModel();
  const cell = selectionOf(model).cursor.value ?? selectionOf(model).inspected.value;
  if (selectionOf(model).pinging.value)
    return <p class="inspector panel act-text">{mapWords.pingWhere}</p>;
  const lines = cell ? describeRoom(model.board.value, cell, model.nameOf, model.hero.value) : [];
  if (!cell || lines.length === 0) return <Legend />;
  const dismiss = (): void => {
    selectionOf(model).inspected.value = undefined;
  };
  const boss = groupIn(model.board.value, cell).find(({ card }) => card)?.card;
  return (
    <div class="inspector panel about" onPointerDown={dismiss}>
      {boss && <Picture art={bossScene(boss.name)} class="scene" />}
      {lines.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </div>
  );
}
