import type { JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import { groupIn } from '#shared/virus/occupants.ts';
import { ICONS } from '../art/icons.ts';
import { bossScene } from '../art/scenes.ts';
import { useModel } from '../model.ts';
import { describeRoom } from '../wording/places.ts';
import { Picture } from './pictures.tsx';

function Legend(): JSX.Element {
  const hasWill = useModel().board.value.bossPlayers.length > 0;
  return (
    <p class="inspector legend">
      {words.map.legend}
      {(['sight', 'smell', 'hearing', ...(hasWill ? (['will'] as const) : [])] as const).map(
        (sense) => (
          <span key={sense} class={sense}>
            <Icon outline={ICONS[sense]} /> {words.map.senses[sense]}
          </span>
        ),
      )}
    </p>
  );
}

/** Explains the room that is hovered, pressed for long or under the cursor; or else the arrows. */
export function Inspector(): JSX.Element {
  const model = useModel();
  const cell = model.cursor.value ?? model.inspected.value;
  if (model.pinging.value) return <p class="inspector panel act-text">{words.map.pingWhere}</p>;
  const lines = cell ? describeRoom(model.board.value, cell, model.nameOf, model.hero.value) : [];
  if (!cell || lines.length === 0) return <Legend />;
  const dismiss = (): void => {
    model.inspected.value = undefined;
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
