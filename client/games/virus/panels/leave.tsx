import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import type { Board, Hero } from '#shared/virus/board.ts';
import { woundsOnLeaving } from '#shared/virus/tolls.ts';
import { isAntidoteOut } from '#shared/virus/way-out.ts';
import { commandFor, flees } from '../gestures/entering.ts';
import { useModel } from '../model.ts';
import { openDemands } from '../scenarios.ts';
import { harmTo } from '../wording/combat.ts';

function prospectOf(board: Board, { seat }: Hero): { text: string; wins: boolean } {
  if (board.antidote.carrier !== seat && !isAntidoteOut(board))
    return { text: words.tools.leaveEmptyHanded, wins: false };
  const meets = {
    captive: board.captive === seat,
    saveTheChild: board.child?.follows === seat,
    reboot: false,
  };
  if (openDemands(board).some((demand) => !meets[demand]))
    return { text: words.tools.leaveUnfinished, wins: false };
  return { text: board.spyMode ? words.tools.leaveToRoles : words.tools.leaveToWin, wins: true };
}

export function LeavePanel({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const { text, wins } = prospectOf(board, hero);
  return (
    <>
      <h1>{words.tools.leave}</h1>
      <p>{text}</p>
      {flees(model, hero) && (
        <p class="costly-text">
          {words.tools.flightPrice(harmTo(hero, woundsOnLeaving(board, hero)))}
        </p>
      )}
      <Button
        class={wins ? 'primary' : 'costly'}
        keys="Enter"
        {...model.offer(commandFor(model, { type: 'leave' }))}
      >
        {words.tools.leaveForGood}
      </Button>
    </>
  );
}
