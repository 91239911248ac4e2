import { Commands } from '#client/kit/commands/commands.ts';
import { perModel } from '#client/kit/model.ts';
import type { Command } from '#shared/games/virus/commands.ts';
import { isAction, stageOf } from '#shared/games/virus/commands.ts';
import type { Step } from '#shared/games/virus/heroes/predicted-step.ts';
import { whyIllegal } from '#shared/games/virus/legality.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { playheadOf } from '../effects/playhead.ts';
import { guessStep } from '../heroes/prediction.ts';
import type { Model, VirusTypes } from '../model.ts';
import { screenWords } from '../screen/words.ts';
import { briefOf } from '../turn/brief.ts';
import { turnClockOf } from '../turn/turn-clock.ts';
import { selectionOf } from './selection.ts';

function stepIn(command: Command): Step | undefined {
  return command.type === 'move' || command.type === 'explore' ? command : undefined;
}

function predict(model: Model, command: Command, answered: Promise<boolean>): boolean {
  const [hero, step] = [model.hero.peek(), stepIn(command)];
  if (!hero || !step || model.feed.viewMode !== 'playing') return false;
  const guess = guessStep(model.board.peek(), hero, step);
  if (!guess) return false;
  model.prediction.keepUntil(answered, guess);
  const { seat, cell: from } = hero;
  playheadOf(model).showAtOnce([
    { type: 'moved', seat, from, to: step.to, explored: step.type === 'explore' },
  ]);
  return true;
}

export const commandsOf = perModel(
  (model: Model) =>
    new Commands<VirusTypes, Cell>(model.feed, {
      seat: () => model.seat.value,
      watching: screenWords.watching,
      whyIllegal(seat, command) {
        // Only hurrying depends on the time, and the rest must not be checked again each second.
        const now = command.type === 'hurry' ? turnClockOf(model).now.value : 0;
        return whyIllegal(model.board.value, seat, command, now);
      },
      stage: () => stageOf(model.board.peek()),
      cancelChoices: () => selectionOf(model).cancel(),
      beforeSending(commands) {
        if (commands.some((one) => isAction(one) || one.type === 'done')) briefOf(model).putAway();
      },
      predict: (command, answered) => predict(model, command, answered),
      onRefused: (command) => stepIn(command)?.to,
    }),
);
