// What a Boss player could do in their go, as commands that are still to be checked.

import type { Board, Creature } from '#shared/games/virus/board.ts';
import type { BossCommand } from '#shared/games/virus/commands.ts';
import { inPool } from '#shared/games/virus/creatures/breeding.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { groupCells, isMinion } from '#shared/games/virus/map/occupants.ts';
import { VIRUS_REFUSALS } from '#shared/games/virus/refusals.ts';
import { isLeader } from '#shared/games/virus/variants/boss-players.ts';
import { LEADERS, type Leader } from '#shared/games/virus/vocabulary.ts';
import { distinct } from '#shared/lists.ts';
import { commandsOf } from '../../controls/commands.ts';
import type { CardIntent } from '../../controls/intent.ts';
import type { Model } from '../../model.ts';
import { bossTurnWords } from './words.ts';

export interface CardChoice {
  creature: Creature;
  command: BossCommand;
}

export function figureFor(board: Board, { figure }: CardIntent): Leader | undefined {
  return figure ?? inPool(board, LEADERS)[0];
}

function cardCommands(board: Board, intent: CardIntent): CardChoice[] {
  const [{ card, use }, figure] = [intent, figureFor(board, intent)];
  return Object.values(board.creatures).flatMap((creature): CardChoice[] => {
    const fields = { creature: creature.id, card };
    if (use === 'crown')
      return isLeader(creature) ? [{ creature, command: { type: 'crown', ...fields } }] : [];
    return isMinion(creature.figure) && figure
      ? [{ creature, command: { type: 'mutate', figure, ...fields } }]
      : [];
  });
}

/** The creatures that a card can be played on: one of each kind in a room. */
export function cardChoices(model: Model, intent: CardIntent): CardChoice[] {
  return distinct(
    cardCommands(model.board.value, intent).filter(
      ({ command }) => !commandsOf(model).whyNot(command),
    ),
    ({ creature }) => `${creature.cell} ${creature.figure}`,
  );
}

export function whyNotPlay(model: Model, intent: CardIntent): string | undefined {
  const board = model.board.value;
  const reasons = cardCommands(board, intent).map(({ command }) =>
    commandsOf(model).whyNot(command),
  );
  if (reasons.length > 0) return reasons.includes(undefined) ? undefined : reasons[0];
  if (intent.use === 'crown') return bossTurnWords.noLeader;
  return figureFor(board, intent) ? bossTurnWords.noMinion : bossTurnWords.noLeaderInPool;
}

export function drivableGroups(model: Model): Cell[] {
  return groupCells(model.board.value).filter(
    (cell) => !commandsOf(model).whyNot({ type: 'driveGroup', cell }),
  );
}

/** A group that only lacks the Boss's strength is a better reason than the many out of reach. */
export function whyNotDrive(model: Model): string | undefined {
  if (!model.boss.value) return VIRUS_REFUSALS.noBoss;
  const reasons = groupCells(model.board.value).map((cell) =>
    commandsOf(model).whyNot({ type: 'driveGroup', cell }),
  );
  if (reasons.includes(undefined)) return undefined;
  const { lastHitPoint } = VIRUS_REFUSALS;
  return reasons.includes(lastHitPoint) ? lastHitPoint : bossTurnWords.noGroup;
}
