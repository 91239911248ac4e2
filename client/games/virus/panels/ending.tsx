import type { JSX } from 'preact';
import { messageOf } from '#client/app/api.ts';
import { Button } from '#client/app/controls.tsx';
import { goTo } from '#client/app/router.ts';
import { playSolo } from '#client/app/seats.ts';
import { warn } from '#client/app/toasts.tsx';
import { distinct } from '#shared/lists.ts';
import type { Hero } from '#shared/virus/board.ts';
import type { Ending } from '#shared/virus/vocabulary.ts';
import { useModel } from '../model.ts';
import { CAUSES, listed, plural } from '../wording/names.ts';
import { HeroBadge } from './pictures.tsx';
import { FATES } from './team.tsx';

const REASONS: Record<Ending, string> = {
  escaped: 'The antidote is out of the lab. Everyone wins, the dead and infected too.',
  timeUp: 'Time ran out with the antidote still inside, and the lab blew up.',
  deckOut: 'The room deck ran out before the antidote was out.',
  nobodyInside: 'No hero is left in the lab, and the antidote is still in there.',
};

function woundsText({ wounds }: Hero): string {
  if (wounds.length === 0) return 'Not a scratch.';
  const causes = listed(distinct(wounds.map(({ cause }) => CAUSES[cause])));
  const infected = wounds.some((wound) => wound.infected) ? 'Infected' : 'Not infected';
  return `${plural(wounds.length, 'wound')}, from ${causes}. ${infected}.`;
}

export function EndingPanel({ ending }: { ending: Ending }): JSX.Element {
  const model = useModel();
  const { heroes, antidote } = model.board.value;
  const won = ending === 'escaped';
  const again = (): void => {
    playSolo('virus').catch((error: unknown) => warn(messageOf(error)));
  };
  return (
    <>
      <h1 class={`verdict ${won ? 'won' : 'lost'}`}>{won ? 'Victory' : 'Defeat'}</h1>
      <p>{REASONS[ending]}</p>
      {heroes.map((hero) => (
        <p key={hero.seat} class="row">
          <HeroBadge seat={hero.seat} />
          <span class="lines">
            <strong>
              <bdi>{model.nameOf(hero.seat)}</bdi>: {FATES[hero.status].toLowerCase()}
              {antidote.carrier === hero.seat && ' with the antidote'}
            </strong>
            <small>{woundsText(hero)}</small>
          </span>
        </p>
      ))}
      {heroes.length === 1 && (
        <Button class="primary" onClick={again}>
          Play solo again
        </Button>
      )}
      <Button onClick={() => goTo('')}>Front page</Button>
    </>
  );
}
