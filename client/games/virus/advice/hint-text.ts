import type { Hint } from '#shared/games/virus/ai/hint.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import type { Command } from '#shared/games/virus/commands.ts';
import { playableCards } from '#shared/games/virus/map/fit.ts';
import { type Cell, START, sideToward } from '#shared/games/virus/map/grid.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { actionWords } from '../controls/words.ts';
import { placeOf } from '../map/descriptions.ts';
import { hintWords } from './words.ts';

/** The place on the map that a hint is about. */
export function cellOfHint({ command }: Hint, prompt: Prompt | undefined): Cell | undefined {
  if (command.type === 'move' || command.type === 'explore' || command.type === 'teleport')
    return command.to;
  const option = command.type === 'answer' ? prompt?.options[command.option] : undefined;
  return option && 'cell' in option && typeof option.cell === 'string' ? option.cell : undefined;
}

function stepText(board: Board, hero: Hero, command: Command, prompt: Prompt | undefined): string {
  switch (command.type) {
    case 'move':
    case 'explore': {
      const side = sideToward(hero.cell, command.to) ?? 'north';
      const card =
        command.type === 'explore' && playableCards(hero).find(({ id }) => id === command.card);
      return card ? hintWords.explore(side, card) : hintWords.move(side);
    }
    case 'teleport':
      return actionWords.hints.teleport(placeOf(board, command.to));
    case 'shutDown':
    case 'useSmoke':
    case 'turnCardUp':
    case 'resolve':
      return actionWords.hints[command.type];
    case 'fight':
      return hintWords.fight(command.loadout);
    case 'shoot':
      return hintWords.shoot(placeOf(board, command.at), command.loadout);
    case 'placeBarrier':
      return hintWords.barrier(command.side, command.bars);
    case 'mend':
      return hintWords.mend(command);
    case 'spend':
      return hintWords.spend(command);
    case 'buy':
      return hintWords.buy(command);
    case 'breach':
    case 'removeBarrier':
      return hintWords[command.type](command.side);
    case 'placeDoor':
    case 'workDoor':
      return hintWords.door(command.side, command.closed);
    case 'plantExplosives':
      return hintWords.plant(command.count);
    case 'answer': {
      const [option, cell] = [prompt?.options[command.option], cellOfHint({ command }, prompt)];
      if (option && 'redraw' in option) return option.redraw ? hintWords.redraw : hintWords.keep;
      if (prompt?.kind === 'clover' && cell) return hintWords.clover(placeOf(board, cell));
      return cell ? hintWords.place(placeOf(board, cell)) : hintWords.accept;
    }
    case 'lateStart':
    case 'recoverCards':
    case 'search':
    case 'activate':
    case 'takeAntidote':
    case 'leave':
    case 'useAdrenaline':
    case 'done':
      return hintWords[command.type];
    default:
      return hintWords.accept;
  }
}

/** What to do, and what for. */
export function hintText(
  board: Board,
  hero: Hero,
  { command, goal }: Hint,
  prompt: Prompt | undefined,
): [string, string | undefined] {
  const place = placeOf(board, goal && 'cell' in goal ? goal.cell : START);
  return [stepText(board, hero, command, prompt), goal && hintWords.goals[goal.purpose]?.(place)];
}
