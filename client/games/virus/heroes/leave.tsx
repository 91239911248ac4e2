import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { woundsOnLeaving } from '#shared/games/virus/combat/entry-costs.ts';
import { isAntidoteOut } from '#shared/games/virus/map/way-out.ts';
import { harmTo } from '../combat/descriptions.ts';
import { commandsOf } from '../controls/commands.ts';
import { toolWords } from '../controls/tool-words.ts';
import { openDemands } from '../mission/scenarios.ts';
import { useModel } from '../model.ts';
import { commandFor, flees } from './entering.ts';

function prospectOf(board: Board, { seat }: Hero): { text: string; wins: boolean } {
  if (board.antidote.carrier !== seat && !isAntidoteOut(board))
    return { text: toolWords.leaveEmptyHanded, wins: false };
  const meets = {
    captive: board.captive === seat,
    saveTheChild: board.child?.follows === seat,
    reboot: false,
  };
  if (openDemands(board).some((demand) => !meets[demand]))
    return { text: toolWords.leaveUnfinished, wins: false };
  return { text: board.spyMode ? toolWords.leaveToRoles : toolWords.leaveToWin, wins: true };
}

export function LeavePanel({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const { text, wins } = prospectOf(board, hero);
  return (
    <>
      <h1>{toolWords.leave}</h1>
      <p>{text}</p>
      {flees(model, hero) && (
        <p class="costly-text">
          {toolWords.flightPrice(harmTo(hero, woundsOnLeaving(board, hero)))}
        </p>
      )}
      <Button
        class={wins ? 'primary' : 'costly'}
        keys="Enter"
        {...commandsOf(model).offer(commandFor(model, { type: 'leave' }))}
      >
        {toolWords.leaveForGood}
      </Button>
    </>
  );
}
