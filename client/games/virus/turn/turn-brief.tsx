import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { bold } from '#client/kit/controls/marks.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import { marksNeeded } from '#shared/games/virus/clues/labs.ts';
import { EventFace } from '../art/card-faces.tsx';
import { useModel } from '../model.ts';
import { briefOf } from './brief.ts';
import { readyWords } from './ready-words.ts';
import { QuickPlaySwitch } from './standing-orders.tsx';

/** The turn's event. The first turn has none and is the busiest, so it gets the essentials. */
export function TurnNews(): JSX.Element | null {
  const board = useModel().board.value;
  if (board.event) return <EventFace event={board.event} />;
  if (board.training) return null;
  return (
    <ul class="tips">
      <li>{readyWords.moveTip(bold)}</li>
      <li>{readyWords.cubesTip}</li>
      <li>{readyWords.breedingTip}</li>
      <li>{readyWords.coloursTip}</li>
      <li>{readyWords.goalTip(marksNeeded(board))}</li>
    </ul>
  );
}

/** VV-1: with no ready check, the news stays up until it is put away or the hero acts. */
export function TurnBrief({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  return (
    <>
      <h1>{readyWords.noClock(model.board.value.turn)}</h1>
      <TurnNews />
      <small>{readyWords.passTip}</small>
      <div class="row go-on">
        <QuickPlaySwitch hero={hero} />
        <Button class="primary grow" keys="Enter" onClick={() => briefOf(model).putAway()}>
          {readyWords.understood}
        </Button>
      </div>
    </>
  );
}
