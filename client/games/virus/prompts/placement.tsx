import type { JSX } from 'preact';
import { Button, Icon } from '#client/app/controls.tsx';
import { distinct } from '#shared/lists.ts';
import type { Board } from '#shared/virus/board.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { ICONS } from '../art/icons.ts';
import { answer, chosenPlacing, type Placing, placingOf } from '../gestures/deciding.ts';
import { type Model, useModel } from '../model.ts';
import { Owed } from '../panels/ledger.tsx';
import { CreaturePicture } from '../panels/pictures.tsx';
import { plural } from '../wording/names.ts';
import { numbersOf, powerText, titleOf } from '../wording/places.ts';
import { Accept } from './accept.tsx';

type Placement = Prompt<'exitBoss' | 'openingMinion' | 'trapMinion' | 'breed'>;

function wordsFor(model: Model, prompt: Placement): [title: string, reason: string] {
  switch (prompt.kind) {
    case 'exitBoss':
      return ['A Boss guards an Exit', 'Pick the Leader whose figure it takes out of the pool.'];
    case 'openingMinion':
      return [
        `Place ${plural(prompt.about.left, 'creature')}`,
        'The lab is not empty, and the Lead says who lurks where.',
      ];
    case 'trapMinion':
      return [
        `The trap releases ${plural(prompt.about.left, 'minion')}`,
        'You laid it, so you pick them.',
      ];
    case 'breed': {
      const { debtor, colours } = prompt.about;
      const whose = debtor === prompt.seat ? 'your' : `${model.nameOf(debtor)}’s`;
      return [
        `${plural(colours.length, 'creature')} owed`,
        `Each coloured room with ${whose} cubes breeds one.`,
      ];
    }
  }
}

function describe(board: Board, placing: Placing, asBoss: boolean): string {
  if (placing === 'move') return 'Move a group one step instead.';
  const sample = { id: '', figure: placing, cell: '', lying: false, boss: false };
  if (asBoss)
    return `${titleOf(sample)}’s figure. A Boss has a hidden card, and not the Leader’s power.`;
  return `${titleOf(sample)}: ${numbersOf(board, sample)}. ${powerText(sample) ?? ''}`;
}

/** V-10, V-56, V-57, V-65: pick the figure here, then the room on the map. */
export function PlacementPrompt({ prompt }: { prompt: Placement }): JSX.Element {
  const model = useModel();
  const [title, reason] = wordsFor(model, prompt);
  const options: readonly { cell: string }[] = prompt.options;
  const chosen = chosenPlacing(model, prompt);
  const suggested = options[prompt.suggested];
  const pick = (placing: Placing): void => {
    model.placing.value = placing;
  };
  // With another figure picked, "accept" must not place the one that was suggested.
  const sameRoom = options.findIndex(
    (one) => one.cell === suggested?.cell && placingOf(one) === chosen,
  );
  return (
    <>
      <h1>{title}</h1>
      <p>{reason} Tap a lit room, or accept the suggestion.</p>
      {prompt.kind === 'breed' && <Owed colours={prompt.about.colours} />}
      <div class="row even">
        {distinct(options.map(placingOf)).map((placing) => (
          <Button key={placing} pressed={placing === chosen} onClick={() => pick(placing)}>
            {placing === 'move' ? (
              <Icon outline={ICONS.move} label="Move a group" />
            ) : (
              <CreaturePicture creature={{ figure: placing, boss: false }} />
            )}
          </Button>
        ))}
      </div>
      <small>{describe(model.board.value, chosen, prompt.kind === 'exitBoss')}</small>
      {sameRoom === prompt.suggested ? (
        <Accept prompt={prompt} />
      ) : (
        <Button
          class="primary"
          keys="Enter"
          whyNot={sameRoom < 0 ? 'Tap a lit room.' : undefined}
          onClick={() => answer(model, prompt, sameRoom)}
        >
          In the suggested room
        </Button>
      )}
    </>
  );
}
