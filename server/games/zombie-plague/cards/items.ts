import type { Human } from '#shared/games/zombie-plague/board.ts';
import {
  isPlayed,
  isWeapon,
  type PlayedItem,
  PRINTED,
} from '#shared/games/zombie-plague/content/cards.ts';
import { flareSquare } from '#shared/games/zombie-plague/humans/actions.ts';
import type { Square } from '#shared/games/zombie-plague/map/grid.ts';
import { required } from '#shared/lists.ts';
import { boardSnapshot, type Play } from '../engine/play.ts';
import { heal } from '../humans/fates.ts';
import { faceOf, spend } from './cards.ts';

export function lightFlare(play: Play, square: Square): void {
  play.board.flares[square] = PRINTED.flareTurns;
  play.tell({ type: 'flareLit', square });
}

export function burnFlares({ board }: Play): void {
  for (const [square, turns] of Object.entries(board.flares)) {
    if (turns > 1) board.flares[square] = turns - 1;
    else delete board.flares[square];
  }
}

const EFFECTS: Record<PlayedItem, (play: Play, human: Human) => void> = {
  ammo(play, { cards }) {
    for (const card of cards) if (isWeapon(faceOf(play, card))) card.empty = false;
  },
  flare: (play, human) =>
    lightFlare(play, required(flareSquare(boardSnapshot(play), human), 'square')),
  bandages: heal,
  energyDrink(_play, human) {
    human.points += PRINTED.energyDrinkPoints;
  },
};

export function useItem(play: Play, human: Human, id: string): void {
  const face = play.vault.faces[id];
  if (!isPlayed(face)) throw new Error(`${face} cannot be played`);
  spend(
    play,
    human,
    face,
    human.cards.find((card) => card.id === id),
  );
  EFFECTS[face](play, human);
}
