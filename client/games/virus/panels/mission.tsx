import type { ComponentChildren, JSX } from 'preact';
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
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';
import { clueText } from '../wording/cards.ts';
import { placeName } from '../wording/places.ts';

const EXIT_TASKS = [
  'Activate Exit A or B',
  'Hold A and B at once',
  'Hold A and B at once, with three heroes',
];

interface GoalProps {
  icon: string;
  title: string;
  done: boolean;
  children: ComponentChildren;
}

function Goal({ icon, title, done, children }: GoalProps): JSX.Element {
  return (
    <li class={done ? 'done' : ''}>
      <Icon outline={done ? ICONS.done : icon} label={done ? 'Done' : undefined} />
      <div>
        <strong>{title}</strong>
        {children}
      </div>
    </li>
  );
}

export function matchesText(matches: number): string {
  if (matches === 0) return 'No room matches yet: build one that does.';
  if (matches === 1) return 'One room matches.';
  return `${matches} rooms match, marked “?”. It must be just one.`;
}

function clueLine(board: Board, number: number): string {
  const waiting = !isActive(board, clueNumbered(number));
  return `${clueText(number)}${waiting ? ` (once ${tokensNeeded(board)} are on the map)` : ''}`;
}

export function Clues({ board, clues }: { board: Board; clues: readonly number[] }): JSX.Element {
  return (
    <>
      {clues.map((number) => (
        <small key={number} class="clue">
          {clueLine(board, number)}
        </small>
      ))}
    </>
  );
}

function Claims(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  return (
    <>
      {standingClaims(board).map(({ id, seat, claim }) => (
        <small key={id} class="clue claim">
          <bdi>{model.nameOf(seat)}</bdi> says: <strong>{clueLine(board, claim)}</strong>
        </small>
      ))}
    </>
  );
}

export function Mission(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const { cell, carrier } = board.antidote;
  const found = isFound(board);
  const believed = believedClues(board);
  const whereabouts = cell
    ? `In ${placeName(board, cell)}${restsOnClaims(board) ? ', if the claims are true' : ''}`
    : 'Appears when just one room fits the clues';
  return (
    <section class="panel mission">
      <h2>Mission</h2>
      <ol>
        <Goal icon={ICONS.exit} title="Open the way out" done={board.wayOpen}>
          {!board.wayOpen && <small>{EXIT_TASKS[activationsNeeded(board) - 1]}</small>}
        </Goal>
        <Goal icon={ICONS.lab} title="Find clues" done={found}>
          {!found && <Clues board={board} clues={board.clues} />}
          {!found && <Claims />}
          {!hasAppeared(board) && believed.length > 0 && (
            <small>{matchesText(candidateRooms(board, believed).length)}</small>
          )}
          {!found && <small>Join {marksNeeded(board)} purple Lab corners to draw one</small>}
        </Goal>
        <Goal icon={ICONS.antidote} title="Take the antidote" done={carrier !== undefined}>
          <small>{carrier === undefined ? whereabouts : `${model.nameOf(carrier)} has it`}</small>
        </Goal>
        <Goal icon={ICONS.flee} title="Get it out" done={isAntidoteOut(board)}>
          <small>Through Start, by turn {model.hero.value?.lastTurn ?? LAST_TURN}</small>
        </Goal>
      </ol>
    </section>
  );
}
