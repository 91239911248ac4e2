import type { GameReplay, Landmark, Viewpoint } from '#client/app/game-client.ts';
import { words } from '#client/wording/virus.ts';
import type { Fact } from '#shared/virus/facts.ts';
import { MIGRATIONS } from '#shared/virus/migrations.ts';
import { openBoard, seatView, type Viewable } from '#shared/virus/views.ts';
import { Summary } from './panels/summary.tsx';

const KEY_MOMENTS: readonly Fact['type'][] = [
  'wayOpened',
  'labCompleted',
  'claimed',
  'tokenPlaced',
  'tokenRemoved',
  'antidoteAppeared',
  'antidoteTaken',
  'bossRevealed',
  'heroOut',
  'cameBack',
  'changedSides',
  'crowned',
  'scenarioRoomLaid',
  'demandMet',
  'demandFailed',
  'ended',
];

function seenAs(state: Viewable, viewpoint: Viewpoint) {
  if (typeof viewpoint === 'number')
    return { board: state.board, view: seatView(state, viewpoint) };
  return { board: viewpoint === 'secrets' ? openBoard(state) : state.board };
}

function landmarkOf(fact: Fact, nameOf: (seat: number) => string): Landmark | undefined {
  const turn = fact.type === 'turnBegan' ? fact.turn : undefined;
  const text = turn || KEY_MOMENTS.includes(fact.type) ? words.log.line(fact, nameOf) : undefined;
  return text ? { text, turn } : undefined;
}

export const virusReplay: GameReplay = { migrations: MIGRATIONS, seenAs, landmarkOf, Summary };
