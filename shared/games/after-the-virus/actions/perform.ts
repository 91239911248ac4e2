import { without } from '../cards/set.ts';
import type { Command, CommandOf } from '../commands.ts';
import { countSaved, prepare, retrieve, takeFreeCard } from './gaining.ts';
import type { Play } from './play.ts';
import { dropIdleReactions, trigger } from './reactions.ts';
import { useCard } from './use.ts';
import { hitZombie } from './zombies.ts';
import { lift, putInPlay, scout, spend } from './zones.ts';

/** What a player does with their own cards. The rest of the commands are about the table. */
export type Action = Exclude<Command, { type: 'choose' | 'undo' | 'call' | 'concede' }>;

export function isAction(command: Command): command is Action {
  return !['choose', 'undo', 'call', 'concede'].includes(command.type);
}

/** AV-31 */
function takeAttack(play: Play, { card, slot, prevent }: CommandOf<'takeAttack'>): void {
  const { seat, player, tell } = play;
  if (prevent) useCard(play, { type: 'use', card: prevent });
  if (slot) player.wounds.push(slot);
  else player.shield -= 1;
  hitZombie(player, card, 'kill');
  player.kills += 1;
  tell({ type: 'attacked', seat, slot });
  if (slot !== 'brain') trigger(player, 'attackTaken');
}

function destroy({ seat, player, decks, tell }: Play, cards: string[]): void {
  if (player.drawing > 0) player.discard = without(player.discard, cards);
  else for (const card of cards) lift(player, card);
  player.destroyed.push(...cards);
  tell({ type: 'destroyed', seat, cards });
  if (player.drawing > 0) decks.finishDraw();
}

/** AV-19 */
function declare(play: Play, done: boolean): void {
  const { seat, player, tell } = play;
  scout(play, player.hand.length);
  spend(player, [...player.hand]);
  player.done = done;
  if (done) tell({ type: 'done', seat });
}

function act(play: Play, action: Action): void {
  const { seat, player, tell } = play;
  switch (action.type) {
    case 'play':
      player.hand = without(player.hand, [action.card]);
      putInPlay(player, action.card);
      tell({ type: 'played', seat, card: action.card });
      break;
    case 'use':
      useCard(play, action);
      break;
    case 'scout':
      spend(player, [action.card]);
      scout(play, 1);
      break;
    case 'deliver':
      spend(player, [action.card]);
      player.delivered += 1;
      tell({ type: 'delivered', seat, total: player.delivered });
      break;
    case 'retrieve':
      retrieve(play, action.card, action);
      break;
    case 'prepare':
      prepare(play, action.card, action);
      break;
    case 'takeAttack':
      takeAttack(play, action);
      break;
    case 'destroy':
      destroy(play, action.targets ?? []);
      break;
    case 'reward':
      if (action.take === 'saved') countSaved(play, 1);
      else takeFreeCard(play);
      break;
    case 'pass':
      player.reactions = [];
      break;
    case 'done':
      declare(play, action.done);
      break;
  }
}

/** Carries out a legal action, and all that follows from it with no choice. */
export function perform(play: Play, action: Action): void {
  const { board, player } = play;
  act(play, action);
  if (player.resolving && player.drawing === 0) {
    player.discard.push(player.resolving);
    delete player.resolving;
  }
  // AV-54
  if (player.areaDeck.length === 0) countSaved(play, player.rewards);
  dropIdleReactions(board);
  player.moves += 1;
}
