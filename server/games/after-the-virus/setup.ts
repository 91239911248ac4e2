import type { Random } from '#server/table/engine/random.ts';
import { putInPlay } from '#shared/games/after-the-virus/actions/zones.ts';
import type { Player } from '#shared/games/after-the-virus/board.ts';
import {
  copiesOf,
  OTHER_CARDS,
  sorted,
  without,
  ZOMBIE_PILE,
} from '#shared/games/after-the-virus/cards/set.ts';
import { CHARACTERS, STARTING_CARDS } from '#shared/games/after-the-virus/content/characters.ts';
import { MISSIONS } from '#shared/games/after-the-virus/content/missions.ts';
import {
  startingWave,
  startingZombieCards,
} from '#shared/games/after-the-virus/missions/opening.ts';
import type { AfterTheVirusOptions } from '#shared/games/after-the-virus/options.ts';
import { range, required } from '#shared/lists.ts';
import type { Seated } from './engine/play.ts';
import type { AfterTheVirusState } from './state.ts';

function newPlayer(options: AfterTheVirusOptions): Player {
  const { startsWounded } = MISSIONS[options.mission];
  return {
    wave: startingWave(options),
    wounds: startsWounded ? [startsWounded] : [],
    saved: 0,
    kills: 0,
    retrieved: 0,
    delivered: 0,
    deck: [],
    areaDeck: [...OTHER_CARDS],
    hand: [],
    discard: [],
    inPlay: [],
    scouted: [],
    zombiePile: [...ZOMBIE_PILE],
    attackers: [],
    destroyed: [],
    usedThisTurn: [],
    usedThisGame: [],
    shield: 0,
    drawing: 0,
    rewards: 0,
    reactions: [],
    done: false,
    moves: 0,
    undoable: 0,
    conceded: false,
  };
}

/** A table at which characters are yet to be chosen (AV-57). */
export function setUp(
  options: AfterTheVirusOptions,
  seats: number,
  random: Random,
): AfterTheVirusState {
  return {
    board: {
      mission: options.mission,
      difficulty: options.difficulty,
      withUndo: options.undo,
      botsPrefer: random.shuffled(CHARACTERS),
      turn: 0,
      phase: 'choosing',
      players: range(seats).map(() => newPlayer(options)),
    },
    vault: range(seats).map(() => ({ deck: [], areaDeck: [], undo: [] })),
  };
}

/** AV-8 to AV-11, with what the mission changes. */
export function deal({ board, player, hidden, random }: Seated): void {
  const { startsScouted, startsStripped } = MISSIONS[board.mission];
  const scouted: string[] = startsScouted ? [startsScouted] : [];
  const own = copiesOf(STARTING_CARDS[required(player.character, 'character')]);
  for (const card of without(own.slice(0, 1), scouted)) {
    if (startsStripped) player.destroyed.push(card);
    else putInPlay(player, card);
  }
  const zombies = ZOMBIE_PILE.slice(0, startingZombieCards(board, board.players.length));
  const deck = sorted([...without(own.slice(1), scouted), ...zombies]);
  const areaDeck = without(OTHER_CARDS, [...own, ...scouted]);
  Object.assign(player, { deck, areaDeck, scouted, zombiePile: without(ZOMBIE_PILE, zombies) });
  Object.assign(hidden, { deck: random().shuffled(deck), areaDeck: random().shuffled(areaDeck) });
}
