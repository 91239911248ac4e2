import type { Board, Prompt, PromptKind, Zombie } from '../board.ts';
import type { Answer } from '../commands.ts';
import { preyOf } from '../figures.ts';
import { stepChoices } from '../horde/hunting.ts';
import { wanderingsOf } from '../map/placing.ts';
import type { Topic } from '../vocabulary.ts';
import { IN_THE_AIR } from '../vocabulary.ts';

/** The standing answer that covers each question, if one does. */
export const TOPIC_OF: Partial<Record<PromptKind, Topic>> = {
  horde: 'horde',
  bite: 'horde',
  place: 'placing',
  wander: 'placing',
  share: 'sharing',
  seal: 'seal',
  starve: 'rations',
  reset: 'reset',
};

/** The zombies' side, which in a co-operative game makes its own choices (NV-64). */
export const HORDE_TOPICS: readonly Topic[] = ['horde', 'placing', 'sharing'];

export function isAnswerTo(
  board: Board,
  prompt: Prompt,
  { tile = IN_THE_AIR, figures = [], resources = [], moves = [], yes }: Answer,
): boolean {
  const areOffered =
    figures.length === (prompt.count ?? 1) && figures.every((id) => prompt.figures.includes(id));
  const zombieNamed = (id: string | undefined): Zombie | undefined =>
    board.zombies.find((one) => one.id === id && prompt.figures.includes(one.id));
  switch (prompt.kind) {
    case 'start':
    case 'place':
    case 'throw':
      return prompt.tiles.includes(tile);
    case 'reset':
      return prompt.tiles.includes(tile) && resources.length === prompt.count;
    case 'supplies':
      return resources.length === prompt.count;
    case 'starve':
    case 'share':
    case 'bite':
      return areOffered;
    case 'wander': {
      const zombie = zombieNamed(figures[0]);
      return areOffered && zombie !== undefined && wanderingsOf(board, zombie).includes(tile);
    }
    case 'horde':
      return moves.every((move) => {
        const zombie = zombieNamed(move.zombie);
        return zombie && stepChoices(board, zombie, preyOf(board, prompt.seat)).includes(move.tile);
      });
    case 'recruit':
    case 'seal':
      return yes !== undefined;
  }
}
