import type { Prompt } from '#shared/games/necro-virus/board.ts';
import type { Answer } from '#shared/games/necro-virus/commands.ts';
import { playerAt } from '#shared/games/necro-virus/figures.ts';
import { HORDE_TOPICS, TOPIC_OF } from '#shared/games/necro-virus/turn/answers.ts';
import type { Play } from './play.ts';
import { makeFinal } from './play.ts';

type Question = Pick<Prompt, 'kind' | 'seat' | 'suggestion'> & Partial<Prompt>;

function isAsked({ board, accepting }: Play, { kind, seat }: Question): boolean {
  const topic = TOPIC_OF[kind];
  if (playerAt(board, seat).resigned || (accepting?.kind === kind && accepting.seat === seat))
    return false;
  // Without scattering, the table has chosen to place the first zombies by hand.
  if (!topic || board.phase === 'setup') return true;
  if (board.mode === 'cooperative' && HORDE_TOPICS.includes(topic)) return false;
  return board.voices[seat]?.asked.includes(topic) === true;
}

/**
 * Gives the answer, or puts the question and gives nothing. The step is then run again when the
 * answer comes, so it must change nothing before it asks.
 */
export function ask(play: Play, question: Question): Answer | undefined {
  const { answer } = play;
  delete play.answer;
  if (answer) return answer;
  if (!isAsked(play, question)) return question.suggestion;
  makeFinal(play);
  play.board.prompt = { tiles: [], figures: [], ...question };
  return undefined;
}
