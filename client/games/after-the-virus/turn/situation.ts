import { helpFor, outlookOf } from '#shared/games/after-the-virus/ai/advice.ts';
import { meetsGoal } from '#shared/games/after-the-virus/missions/goals.ts';
import { isAwaited } from '#shared/games/after-the-virus/turn/choices.ts';
import { sum } from '#shared/lists.ts';
import type { Model } from '../model.ts';
import { turnWords } from './words.ts';

export function waitingLine({ board: { value: board }, nameOf }: Model): string {
  return turnWords.waitingFor(
    board.players.flatMap((player, seat) => (isAwaited(board, player) ? nameOf(seat) : [])),
  );
}

/** What matters most to this player just now. */
export function situationOf(model: Model): [heading: string, line: string] {
  const [board, needs] = [model.board.value, model.needs.value];
  const me = board.players[model.player.value ?? -1];
  if (me && !me.character) return [turnWords.pickCharacter, turnWords.pickHow];
  if (!needs || board.phase !== 'acting') return [waitingLine(model), me ? '' : turnWords.watching];
  const { seat, player } = needs;
  const isAlone = board.players.length === 1;
  if (player.attackers.length > 0) {
    const [{ wounds, isFatal }, { outlook }] = [outlookOf(board, seat), turnWords];
    const line = isFatal
      ? outlook[isAlone ? 'fatal' : 'fatalWithMates']
      : wounds > 0
        ? outlook.hurt(wounds)
        : outlook.safe;
    return [turnWords.attacked(sum(player.attackers, ({ alive }) => alive)), line];
  }
  const needy = board.players.findIndex((_, mate) => helpFor(needs, mate));
  if (needy >= 0) return [turnWords.mateInTrouble(model.nameOf(needy)), turnWords.helpHow];
  if (player.done) return [waitingLine(model), turnWords.canStillHelp];
  if (!meetsGoal(board, player))
    return [turnWords.yourMove, player.hand.length > 0 ? turnWords.spendHand : turnWords.handEmpty];
  const isWon = board.players.every((one) => meetsGoal(board, one));
  return [
    turnWords.goalMet,
    isAlone ? turnWords.soloMet : isWon ? turnWords.allMet : turnWords.othersShort,
  ];
}
