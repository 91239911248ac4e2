import type { ComponentType, JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import type { Board } from '#shared/games/virus/board.ts';
import {
  believedClues,
  hasAppeared,
  isFound,
  restsOnClaims,
  standingClaims,
} from '#shared/games/virus/clues/claims.ts';
import { isActive, tokensNeeded } from '#shared/games/virus/clues/clues.ts';
import { marksNeeded } from '#shared/games/virus/clues/labs.ts';
import { clueNumbered } from '#shared/games/virus/content/clues.ts';
import { LAST_TURN } from '#shared/games/virus/limits.ts';
import { activationsNeeded, isAntidoteOut } from '#shared/games/virus/map/way-out.ts';
import { clueScene } from '../art/clue-scenes.ts';
import { ICONS } from '../art/icons.ts';
import { Picture } from '../art/pictures.tsx';
import { matchesText } from '../clues/matches.ts';
import { placeOf } from '../map/descriptions.ts';
import { useModel } from '../model.ts';
import { Variants } from '../variants/variants.tsx';
import { Demands } from './demands.tsx';
import { missionWords } from './words.ts';

function ClueLine({ clue, sayer }: { clue: number; sayer?: string }): JSX.Element {
  const board = useModel().board.value;
  const waiting = !isActive(board, clueNumbered(clue));
  return (
    <small class="clue">
      <Picture class="scene" art={clueScene(clue)} />
      <span>
        {missionWords.clue(clue, sayer, waiting && tokensNeeded(board), (text) => (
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
        ? missionWords.onlyExit
        : missionWords.exits(activationsNeeded(board))}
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
      <small>{missionWords.joinCorners(marksNeeded(board))}</small>
    </>
  );
}

function Whereabouts({ board }: Props): JSX.Element {
  const model = useModel();
  const { cell, carrier } = board.antidote;
  if (carrier !== undefined) return <small>{missionWords.carrier(model.nameOf(carrier))}</small>;
  if (!cell) return <small>{missionWords.notAppeared}</small>;
  return <small>{missionWords.liesIn(placeOf(board, cell), restsOnClaims(board))}</small>;
}

function Deadline(): JSX.Element {
  return <small>{missionWords.deadline(useModel().hero.value?.lastTurn ?? LAST_TURN)}</small>;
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
    title: missionWords.openWayOut,
    isDone: ({ wayOpen }) => wayOpen,
    Detail: WayOut,
  },
  { icon: ICONS.lab, title: missionWords.findClues, isDone: isFound, Detail: Clues },
  {
    icon: ICONS.antidote,
    title: missionWords.takeAntidote,
    isDone: ({ antidote }) => antidote.carrier !== undefined,
    Detail: Whereabouts,
  },
  { icon: ICONS.flee, title: missionWords.getItOut, isDone: isAntidoteOut, Detail: Deadline },
];

export function Mission(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  return (
    <section class="panel mission">
      <h2>{missionWords.title(Boolean(model.bossPlayer.value))}</h2>
      <ol>
        {GOALS.map(({ icon, title, isDone, Detail }) => (
          <li key={title} class={isDone(board) ? 'done' : ''}>
            <Icon
              outline={isDone(board) ? ICONS.done : icon}
              label={isDone(board) ? missionWords.done : undefined}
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
