import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { commandsOf } from '../controls/commands.ts';
import { useModel } from '../model.ts';
import { spyWords } from './spy-words.ts';

export function SuspectPanel({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const { heroes } = model.board.value;
  return (
    <>
      <h1>{spyWords.whom}</h1>
      <small>{spyWords.bindsNobody}</small>
      {heroes
        .filter((other) => other !== hero)
        .map(({ seat }) => (
          <Button
            key={seat}
            class="suspect"
            pressed={hero.suspects === seat}
            {...commandsOf(model).offer({
              type: 'suspect',
              seat: hero.suspects === seat ? undefined : seat,
            })}
          >
            <HeroBadge seat={seat} />
            <span class="lines grow">
              <bdi>{model.nameOf(seat)}</bdi>
              <small>
                {spyWords.suspectedBy(
                  heroes
                    .filter(({ suspects }) => suspects === seat)
                    .map((one) => model.nameOf(one.seat)),
                )}
              </small>
            </span>
          </Button>
        ))}
    </>
  );
}
