import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, Icon } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import { ICONS } from '../art/icons.ts';
import { type ActionSlot, actionsOf } from '../gestures/actions.ts';
import { useModel } from '../model.ts';
import { steady } from '../steady.ts';
import { Amount } from './pictures.tsx';

function Slot({ slot }: { slot: ActionSlot }): JSX.Element {
  const model = useModel();
  const { keys, icon, name, hint, command, tool, whyNot, cubes, gain, held, goods } = slot;
  const pressed = tool ? model.intent.value.kind === tool.kind : slot.pressed;
  const press = (): void => {
    if (command) model.offer(command).onClick();
    else model.intent.value = tool && !pressed ? tool : { kind: 'none' };
  };
  return (
    <Button class="action" {...{ keys, hint, whyNot, pressed }} onClick={press}>
      <Icon outline={ICONS[icon]} />
      <span>{name}</span>
      <small>
        {cubes !== undefined && (
          <Amount of="cube" label={words.actions.cost}>
            {cubes}
          </Amount>
        )}
        {goods?.map((good) => (
          <Icon key={good} outline={ICONS[good]} label={words.actions.uses(good)} />
        ))}
        {!!gain && (
          <Amount of="resources" label={words.actions.gain}>
            +{gain}
          </Amount>
        )}
        {held !== undefined && `×${held}`}
      </small>
    </Button>
  );
}

/** Buttons that never move. One that cannot be used says why. */
export function Actions(): JSX.Element {
  const model = useModel();
  const slots = useMemo(() => steady(() => actionsOf(model)), [model]).value;
  return (
    <section class="actions" aria-label={words.actions.title}>
      {slots.map((slot) => (
        <Slot key={slot.keys} slot={slot} />
      ))}
    </section>
  );
}
