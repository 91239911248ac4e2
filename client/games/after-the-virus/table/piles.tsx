import type { JSX } from 'preact';
import { Browsing, type Pile, PileBrowser } from '#client/cards/piles.tsx';
import { perModel } from '#client/kit/model.ts';
import type { Board } from '#shared/games/after-the-virus/board.ts';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import { sorted } from '#shared/games/after-the-virus/cards/set.ts';
import { printed } from '../cards/faces.tsx';
import { ICONS } from '../icons.ts';
import { type Model, useModel } from '../model.ts';
import { selectionOf } from '../moves/selection.ts';
import { keyOf } from './card-keys.ts';
import { pileWords, tableauWords } from './words.ts';

export type PileName = keyof typeof pileWords;

export const browsingOf = perModel((_: Model) => new Browsing());

export function pileOf(board: Board, seat: number, name: PileName): Pile {
  const [player, [title, note]] = [playerAt(board, seat), pileWords[name]];
  const cards = name === 'ammo' ? player.inPlay.flatMap(({ ammo }) => ammo) : player[name];
  return {
    name,
    title,
    note,
    icon: ICONS[name === 'zombiePile' ? 'zombie' : name],
    cards: sorted(cards).map((card) => ({ key: keyOf(seat, card), face: printed(card) })),
  };
}

export function Piles(): JSX.Element {
  const model = useModel();
  const [browsing, seat] = [browsingOf(model), selectionOf(model).viewed.value];
  const names = browsing.isOpen.value ? (Object.keys(pileWords) as PileName[]) : [];
  const piles = names.map((name) => pileOf(model.board.value, seat, name));
  return (
    <PileBrowser title={tableauWords.of(model.nameOf(seat))} piles={piles} browsing={browsing} />
  );
}
