import { isolated } from '#client/kit/grammar.ts';
import type { Board, Prompt, PromptKind } from '#shared/games/necro-virus/board.ts';
import { preyOf } from '#shared/games/necro-virus/figures.ts';
import type { Topic } from '#shared/games/necro-virus/vocabulary.ts';
import type { NameOf } from '../model.ts';
import { figureName, zombies } from '../nouns.ts';

type Wording = [title: string, line: string, accept: string];

export function questionOf(
  board: Board,
  { kind, seat, about = '', count: many = 0, figures, recruit }: Prompt,
  nameOf: NameOf,
): Wording {
  const prey = isolated(nameOf(preyOf(board, seat)));
  const wordings: Record<PromptKind, Wording> = {
    start: ['Pick your start', 'Tap a lit building, or take the marked one.', 'Start here'],
    place: ['Place a zombie', `Tap a lit tile. Yours hunt ${prey}.`, 'Place it'],
    wander: [
      'The zombies wander',
      'Tap a crowd to pick a zombie, and then where it goes.',
      'Move it',
    ],
    starve: ['Too few Rations', 'One of your Survivors starves.', 'Lose this one'],
    reset: ['Restock a pocket', 'Tap a lit doorstep, and choose what it will hold.', 'Swap them'],
    share: [
      `${figureName(about)} flees`,
      `Share out ${zombies(many)}. Those given to ${figureName(about)} attack now.`,
      'Share them',
    ],
    throw: [`Where does ${figureName(about)} land?`, 'Tap a lit tile.', 'There'],
    supplies: ['Supplies', `Take any ${many}. Tap one to change it.`, 'Take them'],
    recruit: [
      `${figureName(recruit?.name ?? '')} would join you`,
      'One more to act, and one more to feed.',
      'Welcome them',
    ],
    horde: [
      `Your zombies hunt ${prey}`,
      `${zombies(figures.length)} on the move. Tap a lit one to change its step.`,
      'Let them loose',
    ],
    seal: [
      'Zombies at the door',
      'Pay 1 Material to keep them out in this round?',
      'Seal the room',
    ],
    bite: ['Whom does it attack?', 'More than one detected Survivor is on its tile.', 'Attack'],
  };
  return wordings[kind];
}

export const promptWords = {
  no: 'No',
  andTheRest: 'And the rest likewise',
  pickVictims: 'Pick each victim',
  step: (from: string, to: string) => `${from} to ${to}`,
  share: (number: number, id: string) => `Zombie ${number}: ${figureName(id)}`,
};

export const orderWords = {
  title: 'Standing answers',
  about:
    'What you are not asked is answered for you, so that nobody waits. With all of these off, a round needs one visit.',
  topics: {
    horde: 'Ask how my zombies move',
    placing: 'Ask where an event’s zombies go',
    sharing: 'Ask how to share zombies when my prey flees',
    seal: 'Ask whether to seal a room',
    rations: 'Ask who starves',
    reset: 'Ask which pocket to restock',
  } satisfies Record<Topic, string>,
  seals: 'When not asked, pay Material to seal a room',
};
