import type { Creature } from '#shared/virus/board.ts';
import type { Cell } from '#shared/virus/grid.ts';
import { cruellestAnswer } from '#shared/virus/judgement/malice.ts';
import { marchersIn } from '#shared/virus/occupants.ts';
import { passage } from '#shared/virus/passage.ts';
import type { PromptKind } from '#shared/virus/prompts.ts';
import { senseFrom } from '#shared/virus/senses.ts';
import {
  bossPlayerAt,
  isLeader,
  playerWho,
  stepsWhenDriven,
  waysFrom,
} from '#shared/virus/variants/boss-players.ts';
import { creatureById } from '../../rules/creatures.ts';
import { answerTie, stepInto } from '../../rules/march.ts';
import { doNext, look, type Play } from '../../rules/play.ts';
import type { Variant } from '../../rules/ruleset.ts';
import { drawRoomFor, turnRoom } from '../drawn-rooms.ts';

const TAKEN_OVER: Partial<Record<PromptKind, 'places' | 'moves'>> = {
  exitLeader: 'places',
  openingMinion: 'places',
  trapMinion: 'places',
  breed: 'places',
  order: 'moves',
  tie: 'moves',
  squeeze: 'moves',
  victim: 'moves',
};

/** VV-10: a step by a player's will, which may be into an empty cell. */
export function lead(
  play: Play,
  seat: number,
  group: readonly Creature[],
  from: Cell,
  to: Cell,
): void {
  const board = look(play);
  if (board.rooms[to] || passage(board, group, from, to).stoppedBy) {
    stepInto(play, group, { from, to, sense: 'will' });
  } else if (drawRoomFor(play, seat, to)) {
    doNext(play, { step: 'enterDrawnRoom', from, to, creatures: group.map(({ id }) => id) });
  } else {
    delete play.vault.marches[from];
  }
}

/** VV-8: the Boss players make the creatures' choices. */
export const creatureControl: Variant = {
  policies: (base) => ({
    deciderOf(board, kind, seat) {
      const does = board.bossPlayers.length > 0 && TAKEN_OVER[kind];
      // What a player sets moving in their own go is theirs to steer.
      const player = does && (board.bossPlayers.find(({ go }) => go) ?? playerWho(board, does));
      return player ? player.seat : base.deciderOf(board, kind, seat);
    },

    isPresent: (board, prompt) =>
      bossPlayerAt(board, prompt.seat) !== undefined || base.isPresent(board, prompt),

    suggestionFor: (play, seat, question) =>
      bossPlayerAt(play.board, seat)
        ? cruellestAnswer(look(play), question)
        : base.suggestionFor(play, seat, question),

    courseOf(board, cell, march) {
      if (board.bossPlayers.length === 0 || !marchersIn(board, cell).some(isLeader))
        return base.courseOf(board, cell, march);
      if (march.nudged) return { sense: 'will', steps: stepsWhenDriven(board, cell) };
      return senseFrom(board, cell) && { sense: 'will', steps: waysFrom(board, cell) };
    },
  }),

  answers: {
    tie(play, prompt, option) {
      const { from, sense } = prompt.about;
      if (sense === 'will')
        lead(play, prompt.seat, marchersIn(look(play), from), from, option.cell);
      else answerTie(play, prompt, option);
    },
    turnRoom,
  },

  steps: {
    enterDrawnRoom(play, { from, to, creatures }) {
      stepInto(
        play,
        creatures.map((id) => creatureById(play, id)),
        { from, to, sense: 'will' },
      );
    },
  },
};
