import { words } from '#client/wording/virus.ts';
import type { Board, Hero } from '#shared/virus/board.ts';
import type { Command } from '#shared/virus/commands.ts';
import { playableCards } from '#shared/virus/fit.ts';
import { type Cell, START, sideToward } from '#shared/virus/grid.ts';
import type { Hint } from '#shared/virus/judgement/hint.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { placeOf } from './places.ts';

const { hints } = words;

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
      return card ? hints.explore(side, card) : hints.move(side);
    }
    case 'teleport':
      return words.actions.hints.teleport(placeOf(board, command.to));
    case 'shutDown':
    case 'useSmoke':
    case 'turnCardUp':
    case 'resolve':
      return words.actions.hints[command.type];
    case 'fight':
      return hints.fight(command.loadout);
    case 'mend':
      return hints.mend(command);
    case 'spend':
      return hints.spend(command);
    case 'buy':
      return hints.buy(command);
    case 'breach':
    case 'removeBarrier':
      return hints[command.type](command.side);
    case 'placeDoor':
    case 'workDoor':
      return hints.door(command.side, command.closed);
    case 'plantExplosives':
      return hints.plant(command.count);
    case 'answer': {
      const [option, cell] = [prompt?.options[command.option], cellOfHint({ command }, prompt)];
      if (option && 'redraw' in option) return option.redraw ? hints.redraw : hints.keep;
      return cell ? hints.place(placeOf(board, cell)) : hints.accept;
    }
    case 'search':
    case 'activate':
    case 'takeAntidote':
    case 'leave':
    case 'useAdrenaline':
    case 'done':
      return hints[command.type];
    default:
      return hints.accept;
  }
}

/** What to do, and what for. */
export function hintText(
  board: Board,
  hero: Hero,
  { command, aim }: Hint,
  prompt: Prompt | undefined,
): [string, string | undefined] {
  const goal = placeOf(board, aim && 'cell' in aim ? aim.cell : START);
  return [stepText(board, hero, command, prompt), aim && hints.aims[aim.purpose]?.(goal)];
}
