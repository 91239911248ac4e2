import type { Board } from '#shared/games/virus/board.ts';
import { coloursOf } from '#shared/games/virus/map/colours.ts';
import { isMinion } from '#shared/games/virus/map/occupants.ts';
import {
  COLOURS,
  type Colour,
  type Figure,
  LEADERS,
  MINIONS,
} from '#shared/games/virus/vocabulary.ts';
import { count, repeat, required } from '#shared/lists.ts';
import type { Variant } from '../engine/ruleset.ts';

/** Whether a colour's share has such a figure that is not on the map. */
function holds(board: Board, colour: Colour, figure: Figure): boolean {
  const { minion, leaders } = required(board.shares[colour], 'share');
  const onMap = Object.values(board.creatures).filter(({ share }) => share === colour);
  const isSame = (one: { figure: Figure }): boolean => one.figure === figure;
  return figure === minion || count(leaders, isSame) > count(onMap, isSame);
}

/** VV-5 */
export const legend: Variant = {
  policies: (base) => ({
    figuresFor: (board, colour, figures) =>
      base.figuresFor(board, colour, figures).filter((figure) => holds(board, colour, figure)),
  }),

  onSetUp(play) {
    const random = play.random('variants');
    const { board } = play;
    const leaders = random.shuffled(
      LEADERS.flatMap((figure) => repeat(figure, board.pool[figure])),
    );
    const minions = random.shuffled(MINIONS);
    for (const [at, colour] of random.shuffled(COLOURS).entries()) {
      board.shares[colour] = {
        minion: required(minions[at], 'minion'),
        leaders: leaders.flatMap((figure, dealt) =>
          dealt % COLOURS.length === at ? { figure } : [],
        ),
      };
    }
  },

  // A Leader that was not owed for a colour still comes out of some colour's share.
  onCreaturePlaced({ board }, creature, owedTo) {
    if (isMinion(creature.figure)) return;
    const colours = owedTo ? [owedTo] : [...coloursOf(board.rooms[creature.cell]), ...COLOURS];
    const share = colours.find((colour) => holds(board, colour, creature.figure));
    if (share) creature.share = share;
  },
};
