import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { bold } from '#client/app/marks.tsx';
import { words } from '#client/wording/virus.ts';
import { marksNeeded } from '#shared/virus/labs.ts';
import { useModel } from '../model.ts';
import { EventFace } from './faces.tsx';

/** The turn's event. The first turn has none and is the busiest, so it gets the essentials. */
export function TurnNews(): JSX.Element | null {
  const board = useModel().board.value;
  if (board.event) return <EventFace event={board.event} />;
  if (board.training) return null;
  return (
    <ul class="tips">
      {board.spyMode && <li>{words.ready.spyTip(bold)}</li>}
      <li>{words.ready.moveTip(bold)}</li>
      <li>{words.ready.cubesTip}</li>
      <li>{words.ready.breedingTip}</li>
      <li>{words.ready.coloursTip}</li>
      <li>{words.ready.goalTip(marksNeeded(board))}</li>
    </ul>
  );
}

/** VV-1: with no ready check, the news stays up until it is put away or the hero acts. */
export function TurnBrief(): JSX.Element {
  const model = useModel();
  return (
    <>
      <h1>{words.ready.noClock(model.board.value.turn)}</h1>
      <TurnNews />
      <small>{words.ready.passTip}</small>
      <Button class="primary" keys="Enter" onClick={() => model.putBriefAway()}>
        {words.ready.understood}
      </Button>
    </>
  );
}
