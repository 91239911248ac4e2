import type { GameReplay } from '#client/shell/game-client.ts';
import { MIGRATIONS } from '#shared/games/after-the-virus/migrations.ts';
import { lineOf } from '../log/words.ts';
import type { AfterTheVirusTypes } from '../model.ts';
import { Outcome } from './ending.tsx';

export const afterTheVirusReplay: GameReplay<AfterTheVirusTypes> = {
  migrations: MIGRATIONS,
  seenAs: ({ board }, seat) => (typeof seat === 'number' ? { board, view: { seat } } : { board }),
  landmarkOf(fact, nameOf) {
    if (fact.type === 'turnBegan') return { text: lineOf(fact, nameOf), turn: fact.turn };
    const isKey = fact.type === 'ended' || (fact.type === 'attacked' && fact.slot !== undefined);
    return isKey ? { text: lineOf(fact, nameOf) } : undefined;
  },
  Summary: ({ state, seats }) => (
    <Outcome board={state.board} nameOf={(seat) => seats[seat]?.name ?? ''} />
  ),
};
