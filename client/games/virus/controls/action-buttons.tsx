import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { computedByValue } from '#client/kit/computed-by-value.ts';
import { Button, Icon, KeyCap } from '#client/kit/controls/controls.tsx';
import { ICONS } from '../art/icons.ts';
import { Amount } from '../art/pictures.tsx';
import { useModel } from '../model.ts';
import { type ActionSlot, actionsOf } from './actions.ts';
import { commandsOf } from './commands.ts';
import { selectionOf } from './selection.ts';
import { actionWords } from './words.ts';

function Slot({ slot }: { slot: ActionSlot }): JSX.Element {
  const model = useModel();
  const { keys, icon, name, hint, command, tool, whyNot, cubes, gain, held, goods } = slot;
  const pressed = tool ? selectionOf(model).intent.value.kind === tool.kind : slot.pressed;
  const press = (): void => {
    if (command) commandsOf(model).offer(command).onClick();
    else selectionOf(model).intent.value = tool && !pressed ? tool : { kind: 'none' };
  };
  return (
    <Button class="action" {...{ keys, hint, whyNot, pressed }} onClick={press}>
      <Icon outline={ICONS[icon]} /> <span class="title">{name}</span>
      <small>
        {cubes !== undefined && (
          <Amount of="cube" label={actionWords.cost}>
            {cubes}
          </Amount>
        )}
        {goods?.map((good) => (
          <Icon key={good} outline={ICONS[good]} label={actionWords.uses(good)} />
        ))}
        {!!gain && (
          <Amount of="resources" label={actionWords.gain}>
            +{gain}
          </Amount>
        )}
        {held !== undefined && `×${held}`}
      </small>
      <KeyCap keys={keys} />
    </Button>
  );
}

/** Buttons that never move. One that cannot be used says why. */
export function Actions(): JSX.Element {
  const model = useModel();
  const slots = useMemo(() => computedByValue(() => actionsOf(model)), [model]).value;
  return (
    <section class="actions" aria-label={actionWords.title}>
      {slots.map((slot) => (
        <Slot key={slot.keys} slot={slot} />
      ))}
    </section>
  );
}
