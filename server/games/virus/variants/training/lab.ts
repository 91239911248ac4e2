import type { Board, RoomCard } from '#shared/games/virus/board.ts';
import { marksNeeded } from '#shared/games/virus/clues/labs.ts';
import type { EventCard } from '#shared/games/virus/content/events.ts';
import { ROOM_CARDS } from '#shared/games/virus/content/rooms.ts';
import {
  TRAINING_CLUES,
  TRAINING_EXIT,
  TRAINING_LAB,
  TRAINING_LAB_SITE,
  TRAINING_ROOMS,
} from '#shared/games/virus/content/training.ts';
import { pointOf, START } from '#shared/games/virus/map/grid.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import { ALL_OPEN, openingsOf } from '#shared/games/virus/map/openings.ts';
import { emptyRoom } from '#shared/games/virus/map/rooms.ts';
import { COLOURS, type Shape } from '#shared/games/virus/vocabulary.ts';
import { distinct, range, required } from '#shared/lists.ts';
import type { VirusState } from '../../state.ts';

/** Four rooms of one colour to build with, and a pair to sell. Colours count on from the seat's. */
const DISPLAY: [colour: number, shape: Shape][] = [
  [0, 'cross'],
  [0, 'straight'],
  [0, 'straight'],
  [0, 'tee'],
  [1, 'bend'],
  [1, 'bend'],
  [2, 'tee'],
  [3, 'cross'],
];

function layRooms({ board, vault }: VirusState): void {
  board.exits = [TRAINING_EXIT];
  board.rooms = { [START]: roomAt(board, START), [TRAINING_EXIT]: emptyRoom('exit', ALL_OPEN) };
  board.labSite = TRAINING_LAB_SITE;
  const rooms = [...TRAINING_ROOMS, ...TRAINING_LAB.slice(0, marksNeeded(board) - 1)];
  for (const { cell, colour, open, minion, lab } of rooms) {
    board.rooms[cell] = { ...emptyRoom('coloured', openingsOf(open)), colour, ...(lab && { lab }) };
    if (lab) board.labs[pointOf(cell, lab)] = { lastBuilder: board.lead, cluesPaid: 0 };
    if (!minion) continue;
    for (const _ of range(2)) {
      const id = `c${++vault.creaturesPlaced}`;
      board.creatures[id] = { id, figure: minion, cell, lying: false, boss: false };
      board.pool[minion] -= 1;
    }
  }
}

function dealDisplays(board: Board): RoomCard[] {
  const dealt: RoomCard[] = [];
  for (const hero of board.heroes) {
    hero.display = DISPLAY.map(([offset, shape]) => {
      const colour = COLOURS[(hero.seat + offset) % COLOURS.length];
      const plain = ROOM_CARDS.filter((one) => !one.lab && !one.symbol && !dealt.includes(one));
      const card = required(
        plain.find((one) => one.colour === colour && one.shape === shape),
        'training card',
      );
      dealt.push(card);
      return card;
    });
  }
  return dealt;
}

/** VV-28: turns a level 2 setup into the training game's. */
export function setUpTraining(state: VirusState): void {
  const { board, vault } = state;
  board.training = { step: 1, passed: false, fought: {} };
  layRooms(state);
  const dealt = dealDisplays(board).map(({ id }) => id);
  // The Lab cards lie at the bottom, where step 3 fetches the one that it needs.
  const labs = distinct(
    ROOM_CARDS.filter(({ lab }) => lab),
    ({ colour, shape, lab }) => `${colour} ${shape} ${lab}`,
  );
  vault.roomDeck = [
    ...labs,
    ...vault.roomDeck.filter(({ id, lab }) => !lab && !dealt.includes(id)),
  ];
  // The first events that a newcomer meets are kind ones.
  const kindness = ({ tone, trapMark }: EventCard): number =>
    2 * Number(tone === 'good') + Number(!trapMark);
  vault.eventDeck.sort((one, other) => kindness(one) - kindness(other));
  vault.clueDeck.sort(
    (one, other) => Number(TRAINING_CLUES.includes(one)) - Number(TRAINING_CLUES.includes(other)),
  );
  vault.agenda = [{ step: 'readyCheck' }];
}
