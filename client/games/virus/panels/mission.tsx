import type { ComponentType, JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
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
import { placeOf } from '../wording/places.ts';
import { Demands } from './demands.tsx';
import { Picture } from './pictures.tsx';
import { Variants } from './variants.tsx';

function activeClues(board: Board, clues: readonly number[]): number[] {
  return clues.filter((clue) => isActive(board, clueNumbered(clue)));
}

export function matchesText(board: Board, clues: readonly number[]): string {
  const [matches, active] = [candidateRooms(board, clues).length, activeClues(board, clues)];
  if (active.length === 0) return words.clues.inactive(tokensNeeded(board));
  if (matches === 0) return words.clues.noMatch(active);
  return words.clues.matches(matches);
}

function ClueLine({ clue, sayer }: { clue: number; sayer?: string }): JSX.Element {
  const board = useModel().board.value;
  const waiting = !isActive(board, clueNumbered(clue));
  return (
    <small class="clue">
      <Picture class="scene" art={clueScene(clue)} />
      <span>
        {words.mission.clue(clue, sayer, waiting && tokensNeeded(board), (text) => (
          <span class="claim">{text}</span>
        ))}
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
        ? words.mission.onlyExit
        : words.mission.exits(activationsNeeded(board))}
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
      <small>{words.mission.joinCorners(marksNeeded(board))}</small>
    </>
  );
}

function Whereabouts({ board }: Props): JSX.Element {
  const model = useModel();
  const { cell, carrier } = board.antidote;
  if (carrier !== undefined) return <small>{words.mission.carrier(model.nameOf(carrier))}</small>;
  if (!cell) return <small>{words.mission.notAppeared}</small>;
  return <small>{words.mission.liesIn(placeOf(board, cell), restsOnClaims(board))}</small>;
}

function Deadline(): JSX.Element {
  return <small>{words.mission.deadline(useModel().hero.value?.lastTurn ?? LAST_TURN)}</small>;
}

interface Goal {
  icon: string;
  title: string;
  isDone(board: Board): boolean;
  Detail: ComponentType<Props>;
}

export const GOALS: readonly Goal[] = [
  {
    icon: ICONS.exit,
    title: words.mission.openWayOut,
    isDone: ({ wayOpen }) => wayOpen,
    Detail: WayOut,
  },
  { icon: ICONS.lab, title: words.mission.findClues, isDone: isFound, Detail: Clues },
  {
    icon: ICONS.antidote,
    title: words.mission.takeAntidote,
    isDone: ({ antidote }) => antidote.carrier !== undefined,
    Detail: Whereabouts,
  },
  { icon: ICONS.flee, title: words.mission.getItOut, isDone: isAntidoteOut, Detail: Deadline },
];

export function Mission(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  return (
    <section class="panel mission">
      <h2>{words.mission.title(Boolean(model.bossPlayer.value))}</h2>
      <ol>
        {GOALS.map(({ icon, title, isDone, Detail }) => (
          <li key={title} class={isDone(board) ? 'done' : ''}>
            <Icon
              outline={isDone(board) ? ICONS.done : icon}
              label={isDone(board) ? words.mission.done : undefined}
            />
            <div>
              <strong>{title}</strong>
              <Detail board={board} />
            </div>
          </li>
        ))}
        <Demands />
      </ol>
      <Variants />
    </section>
  );
}
