import type { Human } from '#shared/games/zombie-plague/board.ts';
import { isEvent } from '#shared/games/zombie-plague/content/cards.ts';
import { SEARCH_SQUARES } from '#shared/games/zombie-plague/content/map.ts';
import { facedSearchSquare } from '#shared/games/zombie-plague/humans/actions.ts';
import { required } from '#shared/lists.ts';
import { boardSnapshot, makeFinal, type Play } from '../engine/play.ts';
import { give } from './cards.ts';
import { EVENTS } from './events.ts';

/** ZP-21 to ZP-23, and ZP-46. */
export function search(play: Play, human: Human): void {
  const { board, vault } = play;
  const { id } = human;
  const square = required(facedSearchSquare(boardSnapshot(play), human), 'Search square');
  makeFinal(play);
  human.searched.push(square);
  if (!board.searched.includes(square)) board.searched.push(square);
  play.tell({ type: 'searched', human: id, square });

  let cellarSetAside = false;
  while (board.humans[id]) {
    const face = vault.deck.pop();
    if (!face || !isEvent(face)) {
      play.tell({ type: 'found', human: id, card: face && give(play, human, face) });
      break;
    }
    play.tell({ type: 'event', human: id, face });
    if (face === 'theCellar' && square === SEARCH_SQUARES.trunk) cellarSetAside = true;
    else {
      board.discards.push(face);
      EVENTS[face](play, human, square);
    }
  }
  if (cellarSetAside) {
    vault.deck = play.random('deck').shuffled([...vault.deck, 'theCellar']);
    play.tell({ type: 'cellarShuffledBack' });
  }
  board.cardsLeft = vault.deck.length;
}
