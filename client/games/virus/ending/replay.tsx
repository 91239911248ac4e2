import type { GameReplay, Landmark, Viewpoint } from '#client/shell/game-client.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { MIGRATIONS } from '#shared/games/virus/migrations.ts';
import { openBoard, seatView, type Viewable } from '#shared/games/virus/views.ts';
import { logWords } from '../log/words.ts';
import type { VirusTypes } from '../model.ts';
import { Summary } from './summary.tsx';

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
  const text = turn || KEY_MOMENTS.includes(fact.type) ? logWords.line(fact, nameOf) : undefined;
  return text ? { text, turn } : undefined;
}

export const virusReplay: GameReplay<VirusTypes> = {
  migrations: MIGRATIONS,
  seenAs,
  landmarkOf,
  Summary,
};
