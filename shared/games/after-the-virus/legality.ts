import type { Refusal } from '#shared/table/answer.ts';
import { whyCannotUse, whyNotReady } from './actions/use-legality.ts';
import type { Board, Player } from './board.ts';
import { abilityOf, isReaction } from './cards/abilities.ts';
import { prepareCost, retrieveCost, whyUnpaid } from './cards/costs.ts';
import { inPlay, playerAt } from './cards/play-area.ts';
import { areAmong, dataOf } from './cards/set.ts';
import type { Command, CommandOf } from './commands.ts';
import { hasDeliveries } from './missions/goals.ts';
import { ensure, refusal } from './refusals.ts';
import { type Choice, choiceOf, openSlots } from './turn/choices.ts';

/** AV-31, AV-42 and AV-45 */
function whyCannotTake(
  player: Player,
  { card, slot, prevent }: CommandOf<'takeAttack'>,
): Refusal | undefined {
  if (!player.attackers.some(({ id }) => id === card)) return refusal('targetGone');
  if (player.shield > 0) return ensure(!slot && !prevent, 'shielded');
  if (!prevent) return ensure(slot && openSlots(player).includes(slot), 'wrongSlot');
  const ability = abilityOf({ card: prevent });
  if (ability?.when !== 'wound') return refusal('noUse');
  return whyNotReady(player, prevent, ability) ?? ensure(!slot, 'shielded');
}

function whyNotAnAnswer(
  board: Board,
  seat: number,
  choice: Choice,
  command: Command,
): Refusal | undefined {
  if (choice.kind === 'reward') return ensure(command.type === 'reward', 'choiceFirst');
  if (choice.kind === 'reaction') {
    if (command.type !== 'use') return ensure(command.type === 'pass', 'choiceFirst');
    const ability = abilityOf(command);
    return (
      ensure(ability && isReaction(ability), 'choiceFirst') ?? whyCannotUse(board, seat, command)
    );
  }
  if (command.type !== 'destroy') return refusal('choiceFirst');
  const { targets = [] } = command;
  return ensure(targets.length === choice.count && areAmong(targets, choice.cards), 'wrongChoice');
}

function whyCannotAct(board: Board, seat: number, command: Command): Refusal | undefined {
  const player = playerAt(board, seat);
  const { hand, attackers } = player;
  switch (command.type) {
    case 'play':
      return (
        ensure(hand.includes(command.card), 'notInHand') ??
        ensure(dataOf(command.card).prepare, 'notLasting')
      );
    case 'use':
      return whyCannotUse(board, seat, command);
    case 'scout':
      return (
        ensure(hand.includes(command.card), 'notInHand') ??
        ensure(player.areaDeck.length > 0, 'areaEmpty')
      );
    case 'deliver':
      return (
        ensure(hasDeliveries(board), 'noDeliveries') ??
        ensure(hand.includes(command.card), 'notInHand') ??
        ensure(attackers.length === 0, 'hasAttackers')
      );
    case 'retrieve':
      return (
        ensure(player.scouted.includes(command.card), 'notScouted') ??
        whyUnpaid(hand, retrieveCost(command.card), command)
      );
    case 'prepare': {
      const held = inPlay(player, command.card);
      return (
        ensure(held, 'notInPlay') ??
        ensure(!held?.prepared, 'alreadyPrepared') ??
        whyUnpaid(hand, prepareCost(command.card), command)
      );
    }
    case 'takeAttack':
      return whyCannotTake(player, command);
    case 'done':
      return (
        ensure(command.done !== player.done, 'noChange') ??
        ensure(attackers.length === 0, 'hasAttackers')
      );
    default:
      return refusal('nothingAsked');
  }
}

/** The server, the screen and the bots all ask this. It needs nothing but the public board. */
export function whyIllegal(board: Board, seat: number, command: Command): Refusal | undefined {
  const player = playerAt(board, seat);
  if (board.ending) return refusal('over');
  if (command.type === 'call') return undefined;
  if (command.type === 'concede') return ensure(command.conceding !== player.conceded, 'noChange');
  if (command.type === 'choose')
    return (
      ensure(!player.character, 'hasCharacter') ??
      ensure(
        board.players.every(({ character }) => character !== command.character),
        'characterTaken',
      )
    );
  if (board.phase === 'choosing') return refusal('chooseFirst');
  if (command.type === 'undo')
    return ensure(board.withUndo, 'noUndo') ?? ensure(player.undoable > 0, 'nothingToUndo');
  const choice = choiceOf(board, player);
  if (choice) return whyNotAnAnswer(board, seat, choice, command);
  return ensure(board.phase === 'acting', 'othersDrawing') ?? whyCannotAct(board, seat, command);
}
