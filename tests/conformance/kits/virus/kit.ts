import type { VirusTypes } from '#server/games/virus/game.ts';
import { virusCommand } from '#shared/virus/commands.ts';
import { START } from '#shared/virus/grid.ts';
import type { PromptKind } from '#shared/virus/prompts.ts';
import { GOODS } from '#shared/virus/vocabulary.ts';
import type { Kit } from '../../kit.ts';
import { inventory } from './inventory.ts';
import { propose } from './proposals.ts';
import { scramble } from './secrets.ts';

const REDRAWN: PromptKind[] = ['event', 'clue', 'boss', 'deepWound', 'refill'];
const PROMPTS: PromptKind[] = [
  ...REDRAWN,
  'exitBoss',
  'openingMinion',
  'trapCell',
  'trapMinion',
  'ready',
  'clover',
  'order',
  'tie',
  'squeeze',
  'victim',
  'breed',
  'shop',
];

/** Read from the parser, so that a new type of command becomes a goal by itself. */
const COMMAND_TYPES = [...virusCommand._zod.propValues.type];

export const virusKit: Kit<VirusTypes> = {
  propose,
  inventory,
  scramble,

  goals: [
    ...COMMAND_TYPES,
    ...PROMPTS.map((kind) => `answer ${kind}`),
    ...REDRAWN.map((kind) => `redraw ${kind}`),
    'flee',
  ],

  goalsOf({ vault }, seat, command) {
    if (command.type === 'spend' && command.flee) return ['spend', 'flee'];
    if (command.type !== 'answer') return [command.type];
    const { kind, options } = vault.prompts.find((prompt) => prompt.seat === seat);
    return ['answer', `${options[command.option].redraw ? 'redraw' : 'answer'} ${kind}`];
  },

  /** Heroes who are well stocked and slow to die, with Labs to build and the endgame in reach. */
  enrich({ board, vault }, random) {
    board.heroCombat = board.heroes.length > 1;
    board.rooms[START].symbol = random.pick(['net', 'net', 'ammo', 'firstAid']);
    for (const hero of board.heroes) {
      hero.hitPoints = random.pick([8, 25, 40]);
      hero.stock.cube += 8;
      for (const good of GOODS) hero.stock[good] += good === 'bullet' ? 10 : 3;
    }
    if (random.chance(0.5)) {
      // Heroes who begin among foes fight together, and give Verduko a choice of victims.
      for (const [at, figure] of ['verduko', 'zombie'].entries()) {
        const id = `c${9000 + at}`;
        board.creatures[id] = { id, figure, cell: START, lying: false, boss: false };
      }
    }
    if (random.chance(0.5)) {
      for (const hero of board.heroes) {
        const labs = vault.roomDeck.slice(0, -1).filter((card) => card.lab);
        hero.netCards = labs.slice(0, 6);
        vault.roomDeck = vault.roomDeck.filter((card) => !hero.netCards.includes(card));
      }
      board.roomsLeft = vault.roomDeck.length;
    } else if (random.chance(0.6)) {
      board.wayOpen = true;
      board.antidote = { cell: START };
    }
  },
};
