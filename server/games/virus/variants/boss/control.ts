import { cruellestAnswer } from '#shared/games/virus/ai/boss-choices.ts';
import { inPool } from '#shared/games/virus/creatures/breeding.ts';
import { menaceOf } from '#shared/games/virus/creatures/menace.ts';
import type { PromptKind } from '#shared/games/virus/prompts.ts';
import { bossPlayerAt, playerWho } from '#shared/games/virus/variants/boss-players.ts';
import { MINIONS } from '#shared/games/virus/vocabulary.ts';
import { placeCreature } from '../../creatures/placing.ts';
import { ask, boardSnapshot, choices } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';

const TAKEN_OVER: Partial<Record<PromptKind, 'places' | 'moves'>> = {
  exitLeader: 'places',
  openingMinion: 'places',
  trapMinion: 'places',
  broodMinion: 'places',
  breed: 'places',
  order: 'moves',
  tie: 'moves',
  squeeze: 'moves',
  victim: 'moves',
};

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
        ? cruellestAnswer(boardSnapshot(play), question)
        : base.suggestionFor(play, seat, question),

    brood(play, cell) {
      const options = inPool(play.board, MINIONS).map((figure) => ({ cell, figure }));
      if (play.board.bossPlayers.length === 0 || options.length === 0)
        return base.brood(play, cell);
      const question = choices(options, ({ figure }) => -menaceOf(figure));
      ask(play, play.board.lead, { kind: 'broodMinion', about: {}, ...question });
    },
  }),

  answers: {
    broodMinion: (play, _prompt, { figure, cell }) => void placeCreature(play, figure, cell),
  },
};
