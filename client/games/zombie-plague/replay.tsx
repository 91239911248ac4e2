import type { JSX } from 'preact';
import type { GameReplay, Landmark, SummaryProps, Viewpoint } from '#client/app/game-client.ts';
import { words } from '#client/wording/zombie-plague.ts';
import { count } from '#shared/lists.ts';
import type { Fact } from '#shared/zombie-plague/facts.ts';
import { MIGRATIONS } from '#shared/zombie-plague/migrations.ts';
import { seatView, type Viewable, withFaces } from '#shared/zombie-plague/views.ts';
import { castOf } from './cast.ts';
import { isHumanId } from './ids.ts';
import { Outcome } from './panels/ending.tsx';

const KEY_MOMENTS: readonly Fact['type'][] = ['cellarOpened', 'wentOver', 'epilogueBegan', 'ended'];
/** Only what cannot be undone, since a fact stays in the replay when it is. */
const TALLIED = ['searched', 'attacked', 'wounded'] as const;

function seenAs(state: Viewable, viewpoint: Viewpoint) {
  const { board, vault } = state;
  if (typeof viewpoint === 'number') return { board, view: seatView(state, viewpoint) };
  return { board: viewpoint === 'secrets' ? withFaces(board, vault.faces) : board };
}

function landmarkOf(fact: Fact, seat: (seat: number) => string): Landmark | undefined {
  if (fact.type === 'turned') return { text: words.log.landmarks.turned };
  const turn = fact.type === 'roundBegan' ? fact.round : undefined;
  if (!turn && !KEY_MOMENTS.includes(fact.type)) return undefined;
  return { text: words.log.line(fact, { seat, figure: String, face: () => undefined }), turn };
}

function Summary(props: SummaryProps): JSX.Element {
  const [{ board, vault }, facts] = [props.state as Viewable, props.facts as Fact[]];
  const cast = castOf({ board, seats: props.seats, facts, faces: vault.faces });
  const killed = count(facts, (fact) => fact.type === 'killed' && !isHumanId(fact.figure));
  const { columns } = words.summary;
  return (
    <>
      <Outcome board={board} cast={cast} seats={props.seats.length} />
      <p>{words.summary.length(board.round, killed, board.zombiesMade)}</p>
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
              <th>{cast.figure(id)}</th>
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

export const zombiePlagueReplay: GameReplay = {
  migrations: MIGRATIONS,
  seenAs,
  landmarkOf,
  Summary,
};
