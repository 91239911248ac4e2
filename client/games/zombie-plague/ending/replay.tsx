import type { JSX } from 'preact';
import type { GameReplay, Landmark, SummaryProps, Viewpoint } from '#client/shell/game-client.ts';
import type { Fact } from '#shared/games/zombie-plague/facts.ts';
import { MIGRATIONS } from '#shared/games/zombie-plague/migrations.ts';
import { seatView, type Viewable, withFaces } from '#shared/games/zombie-plague/views.ts';
import { count } from '#shared/lists.ts';
import { figureNamesOf } from '../humans/figure-names.ts';
import { isHumanId } from '../humans/ids.ts';
import { logWords } from '../log/words.ts';
import type { ZombiePlagueTypes } from '../model.ts';
import { Outcome } from './ending.tsx';
import { summaryWords } from './words.ts';

const KEY_MOMENTS: readonly Fact['type'][] = ['cellarOpened', 'wentOver', 'epilogueBegan', 'ended'];
/** Only what cannot be undone, since a fact stays in the replay when it is. */
const TALLIED = ['searched', 'attacked', 'wounded'] as const;

function seenAs(state: Viewable, viewpoint: Viewpoint) {
  const { board, vault } = state;
  if (typeof viewpoint === 'number') return { board, view: seatView(state, viewpoint) };
  return { board: viewpoint === 'secrets' ? withFaces(board, vault.faces) : board };
}

function landmarkOf(fact: Fact, seat: (seat: number) => string): Landmark | undefined {
  if (fact.type === 'turned') return { text: logWords.landmarks.turned };
  const turn = fact.type === 'roundBegan' ? fact.round : undefined;
  if (!turn && !KEY_MOMENTS.includes(fact.type)) return undefined;
  return { text: logWords.line(fact, { seat, figure: String, face: () => undefined }), turn };
}

function Summary(props: SummaryProps<ZombiePlagueTypes>): JSX.Element {
  const [{ board, vault }, { facts }] = [props.state, props];
  const names = figureNamesOf({ board, seats: props.seats, facts, faces: vault.faces });
  const killed = count(facts, (fact) => fact.type === 'killed' && !isHumanId(fact.figure));
  const { columns } = summaryWords;
  return (
    <>
      <Outcome board={board} names={names} seats={props.seats.length} />
      <p>{summaryWords.length(board.round, killed, board.zombiesMade)}</p>
      <table class="tally">
        <thead>
          <tr>
            {(['human', ...TALLIED] as const).map((column) => (
              <th key={column}>{columns[column]}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {board.roster.map(({ id }) => (
            <tr key={id}>
              <th>{names.figure(id)}</th>
              {TALLIED.map((type) => (
                <td key={type}>
                  {count(
                    facts,
                    (fact) => fact.type === type && 'human' in fact && fact.human === id,
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export const zombiePlagueReplay: GameReplay<ZombiePlagueTypes> = {
  migrations: MIGRATIONS,
  seenAs,
  landmarkOf,
  Summary,
};
