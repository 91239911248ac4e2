import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import { woundsOnLeaving } from '#shared/games/virus/combat/entry-costs.ts';
import { WAY_OUT } from '#shared/games/virus/map/way-out.ts';
import type { Prospect } from '#shared/games/virus/turn/leaving.ts';
import { isWiseToLeave, prospectOfLeaving } from '#shared/games/virus/turn/leaving.ts';
import { aloneCanShutDown, openDemands } from '#shared/games/virus/variants/demands.ts';
import { harmTo } from '../combat/descriptions.ts';
import { commandsOf } from '../controls/commands.ts';
import { toolWords } from '../controls/tool-words.ts';
import { type Model, useModel } from '../model.ts';
import { commandFor, flees, tollOfMoving } from './entering.ts';

/** Leaving as things stand, with the flight that it may take. */
export function departureOf(model: Model, hero: Hero): { prospect: Prospect; isWise: boolean } {
  const { wounds } = tollOfMoving(model, hero, WAY_OUT);
  const prospect = prospectOfLeaving(model.board.value, hero, wounds);
  return { prospect, isWise: isWiseToLeave(model.board.value, hero, wounds) };
}

export function LeavePanel({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const { prospect, isWise } = departureOf(model, hero);
  const isFinal = prospect === 'dies' || prospect === 'loses';
  return (
    <>
      <h1>{toolWords.leave}</h1>
      <p class={isFinal ? 'enemy-text' : ''}>
        {toolWords.leaving(prospect, board.spyMode, openDemands(board))}
      </p>
      {!isFinal && aloneCanShutDown(board, hero) && (
        <p class="costly-text">{toolWords.takesComputerGoods}</p>
      )}
      {flees(model, hero) && (
        <p class="costly-text">
          {toolWords.flightPrice(harmTo(hero, woundsOnLeaving(board, hero)))}
        </p>
      )}
      <Button
        class={isWise ? 'primary' : 'costly'}
        keys={isFinal ? undefined : 'Enter'}
        {...commandsOf(model).offer(commandFor(model, { type: 'leave' }))}
      >
        {toolWords.leaveForGood}
      </Button>
    </>
  );
}
