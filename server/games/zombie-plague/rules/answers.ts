import { required } from '#shared/lists.ts';
import { endureBite } from './bites.ts';
import { discard, spend } from './cards.ts';
import { goOver, turnHuman } from './fates.ts';
import { humanNamed, look, makeFinal, type Play, zombieNamed } from './play.ts';
import { trade } from './trades.ts';

export function answer(play: Play, choice: string): void {
  const { kind, seat, human: id, other, cards } = required(look(play).prompt, 'prompt');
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
