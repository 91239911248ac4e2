import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import type { Prompt } from '#shared/virus/prompts.ts';
import { answer } from '../gestures/deciding.ts';
import { useModel } from '../model.ts';
import { HeroBadge } from '../panels/pictures.tsx';
import { capitalised, groupName } from '../wording/names.ts';
import { Accept } from './accept.tsx';

const SENSING = { sight: 'sees heroes', smell: 'smells a hero', hearing: 'hears cubes' };

/** A choice of one place on the map. */
export function PlacePrompt({
  prompt,
}: {
  prompt: Prompt<'trapCell' | 'order' | 'tie'>;
}): JSX.Element {
  const [title, text] =
    prompt.kind === 'tie'
      ? [
          'Break the tie',
          `The marked group ${SENSING[prompt.about.sense]} equally well in more than one direction. Tap the room it steps into.`,
        ]
      : prompt.kind === 'order'
        ? [
            'Which group moves first?',
            'Some of these groups may meet, so the order matters. Tap the one to move next.',
          ]
        : [
            'Lay a trap',
            'The event bears the trap mark. Tap a cell: you will see the trap once it is down.',
          ];
  return (
    <>
      <h1>{title}</h1>
      <p>{text}</p>
      <Accept prompt={prompt} />
    </>
  );
}

export function CloverPrompt({ prompt }: { prompt: Prompt<'clover'> }): JSX.Element {
  const model = useModel();
  return (
    <>
      <h1>Use a clover?</h1>
      <p>
        The creatures are about to follow the arrows. Tap a group to take one step off its move.
      </p>
      <Button class="primary" keys="Enter" onClick={() => answer(model, prompt, prompt.suggested)}>
        Keep it
      </Button>
    </>
  );
}

export function SqueezePrompt({ prompt }: { prompt: Prompt<'squeeze'> }): JSX.Element {
  const model = useModel();
  const names = (ids: string[]): string =>
    groupName(ids.flatMap((id) => model.board.value.creatures[id] ?? []));
  return (
    <>
      <h1>Who squeezes in?</h1>
      <p>The next room cannot hold all of the marked group.</p>
      {prompt.options.map(({ entering, pushed }, index) => (
        <Button
          key={`${entering} ${pushed}`}
          pressed={index === prompt.suggested}
          onClick={() => answer(model, prompt, index)}
        >
          {capitalised(names(entering))}
          {pushed.length > 0 && `, pushing out ${names(pushed)}`}
        </Button>
      ))}
      <Accept prompt={prompt} />
    </>
  );
}

export function VictimPrompt({ prompt }: { prompt: Prompt<'victim'> }): JSX.Element {
  const model = useModel();
  return (
    <>
      <h1>Verduko strikes</h1>
      <p>These heroes are equally near. Who takes the 1 damage?</p>
      {prompt.options.map(({ seat }, index) => (
        <Button
          key={seat}
          pressed={index === prompt.suggested}
          onClick={() => answer(model, prompt, index)}
        >
          <HeroBadge seat={seat} /> <bdi>{model.nameOf(seat)}</bdi>
        </Button>
      ))}
      <Accept prompt={prompt} />
    </>
  );
}
