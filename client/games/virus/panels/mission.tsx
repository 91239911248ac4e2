import type { ComponentType, JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import type { Board } from '#shared/virus/board.ts';
import {
  believedClues,
  hasAppeared,
  isFound,
  restsOnClaims,
  standingClaims,
} from '#shared/virus/claims.ts';
import { candidateRooms, isActive, tokensNeeded } from '#shared/virus/clues.ts';
import { clueNumbered } from '#shared/virus/content/clues.ts';
import { marksNeeded } from '#shared/virus/labs.ts';
import { LAST_TURN } from '#shared/virus/limits.ts';
import { activationsNeeded, isAntidoteOut } from '#shared/virus/way-out.ts';
import { clueScene } from '../art/clue-scenes.ts';
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';
import { clueNeed, clueText } from '../wording/cards.ts';
import { placeName } from '../wording/places.ts';
import { Picture } from './pictures.tsx';

const EXIT_TASKS = [
  'Activate Exit A or B',
  'Hold A and B at once',
  'Hold A and B at once, with three heroes',
];

function activeClues(board: Board, clues: readonly number[]): number[] {
  return clues.filter((clue) => isActive(board, clueNumbered(clue)));
}

export function matchesText(board: Board, clues: readonly number[]): string {
  const [matches, active] = [candidateRooms(board, clues).length, activeClues(board, clues)];
  if (active.length === 0) return `It counts once ${tokensNeeded(board)} of them are on the map.`;
  if (matches === 0) return `No room matches. Build one: ${active.map(clueNeed).join('; ')}.`;
  if (matches === 1) return 'One room matches.';
  return `${matches} rooms match, marked “?”. It must be just one.`;
}

function ClueLine({ clue, sayer }: { clue: number; sayer?: string }): JSX.Element {
  const board = useModel().board.value;
  const waiting = !isActive(board, clueNumbered(clue));
  return (
    <small class="clue">
      <Picture class="scene" art={clueScene(clue)} />
      <span>
        {sayer && (
          <span class="claim">
            <bdi>{sayer}</bdi> says:{' '}
          </span>
        )}
        {clueText(clue)}
        {waiting && ` (once ${tokensNeeded(board)} are on the map)`}
      </span>
    </small>
  );
}

type Props = { board: Board };

function WayOut({ board }: Props): JSX.Element | null {
  if (board.wayOpen) return null;
  return (
    <small>
      {board.exits.length === 1
        ? 'Activate Exit A, all together'
        : EXIT_TASKS[activationsNeeded(board) - 1]}
    </small>
  );
}

function Clues({ board }: Props): JSX.Element | null {
  const model = useModel();
  const believed = believedClues(board);
  if (isFound(board)) return null;
  return (
    <>
      {board.clues.map((clue) => (
        <ClueLine key={clue} clue={clue} />
      ))}
      {standingClaims(board).map(({ id, seat, claim }) => (
        <ClueLine key={`claim ${id}`} clue={claim} sayer={model.nameOf(seat)} />
      ))}
      {!hasAppeared(board) && believed.length > 0 && <small>{matchesText(board, believed)}</small>}
      <small>Join {marksNeeded(board)} purple Lab corners to draw one</small>
    </>
  );
}

function Whereabouts({ board }: Props): JSX.Element {
  const model = useModel();
  const { cell, carrier } = board.antidote;
  if (carrier !== undefined) return <small>{model.nameOf(carrier)} has it</small>;
  if (!cell) return <small>Appears when just one room fits the clues</small>;
  return (
    <small>
      In {placeName(board, cell)}
      {restsOnClaims(board) && ', if the claims are true'}
    </small>
  );
}

function Deadline(): JSX.Element {
  return <small>Through Start, by turn {useModel().hero.value?.lastTurn ?? LAST_TURN}</small>;
}

interface Goal {
  icon: string;
  title: string;
  isDone(board: Board): boolean;
  Detail: ComponentType<Props>;
}

export const GOALS: readonly Goal[] = [
  { icon: ICONS.exit, title: 'Open the way out', isDone: ({ wayOpen }) => wayOpen, Detail: WayOut },
  { icon: ICONS.lab, title: 'Find clues', isDone: isFound, Detail: Clues },
  {
    icon: ICONS.antidote,
    title: 'Take the antidote',
    isDone: ({ antidote }) => antidote.carrier !== undefined,
    Detail: Whereabouts,
  },
  { icon: ICONS.flee, title: 'Get it out', isDone: isAntidoteOut, Detail: Deadline },
];

export function Mission(): JSX.Element {
  const board = useModel().board.value;
  return (
    <section class="panel mission">
      <h2>Mission</h2>
      <ol>
        {GOALS.map(({ icon, title, isDone, Detail }) => (
          <li key={title} class={isDone(board) ? 'done' : ''}>
            <Icon
              outline={isDone(board) ? ICONS.done : icon}
              label={isDone(board) ? 'Done' : undefined}
            />
            <div>
              <strong>{title}</strong>
              <Detail board={board} />
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
