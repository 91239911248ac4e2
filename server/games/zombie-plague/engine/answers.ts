import { required } from '#shared/lists.ts';
import { discard, spend } from '../cards/cards.ts';
import { trade } from '../cards/trades.ts';
import { endureBite } from '../combat/bites.ts';
import { goOver, turnHuman } from '../humans/fates.ts';
import { boardSnapshot, humanNamed, makeFinal, type Play, zombieNamed } from './play.ts';

export function answer(play: Play, choice: string): void {
  const { kind, seat, human: id, other, cards } = required(boardSnapshot(play).prompt, 'prompt');
  delete play.board.prompt;
  if (kind !== 'trade') makeFinal(play);
  if (kind === 'goOver') {
    if (choice === 'playOn') goOver(play, seat, zombieNamed(play, other));
    return;
  }
  const human = humanNamed(play, id);
  switch (kind) {
    case 'discard': {
      const card = human.cards.find((one) => one.id === choice);
      discard(play, human, required(card, 'weapon'));
      break;
    }
    case 'trade': {
      const offerer = humanNamed(play, other);
      if (choice === 'accept') trade(play, offerer, human, cards);
      else play.tell({ type: 'tradeDeclined', human: offerer.id, partner: id });
      break;
    }
    case 'bitten':
      // ZP-57
      if (choice === 'medPak') spend(play, human, 'medPak');
      else endureBite(play, human, zombieNamed(play, other));
      break;
    case 'carSquare':
      turnHuman(play, human, 'car', choice);
      break;
  }
}
