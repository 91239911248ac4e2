import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { controlWords } from '#client/kit/controls/words.ts';
import type { Human } from '#shared/games/zombie-plague/board.ts';
import { Token } from '../art/pictures.tsx';
import type { Drawer } from '../controls/selection.ts';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';

/** A drawer's title, and the other humans for whom it can be opened. */
export function DrawerHeading({
  title,
  humans,
  drawer,
}: {
  title: string;
  humans: Human[];
  drawer: Extract<Drawer, { human: string }>;
}): JSX.Element {
  const model = useModel();
  return (
    <>
      <header class="row">
        <h1 class="grow">{title}</h1>
        <Button
          class="square"
          label={controlWords.close}
          onClick={() => selectionOf(model).cancel()}
        >
          ×
        </Button>
      </header>
      {humans.length > 1 && (
        <div class="row tabs">
          {humans.map(({ id }) => (
            <Button
              key={id}
              class="square"
              label={model.names.value.figure(id)}
              pressed={id === drawer.human}
              onClick={() => selectionOf(model).open({ ...drawer, human: id })}
            >
              <Token id={id} />
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
