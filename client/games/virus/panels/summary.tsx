import type { JSX } from 'preact';
import type { SummaryProps } from '#client/app/game-client.ts';
import { listed } from '#client/wording/grammar.ts';
import { words } from '#client/wording/virus.ts';
import type { Board } from '#shared/virus/board.ts';
import type { SkillName } from '#shared/virus/content/skills.ts';
import type { Fact } from '#shared/virus/facts.ts';
import { FIGURE_NAMES, figureOf } from '#shared/virus/figures.ts';
import { bestPlayerOf, hasWon } from '#shared/virus/victory.ts';
import type { Viewable } from '#shared/virus/views.ts';
import { storyOf } from '../wording/ending.ts';

type Row<Player> = [title: string, cell: (player: Player) => string | number | undefined];

interface FiguresProps<Player> {
  title: string;
  players: readonly Player[];
  nameOf(seat: number): string;
  rows: readonly Row<Player>[];
}

/** A row that is empty for everyone is left out. */
function Figures<Player extends { seat: number }>(props: FiguresProps<Player>): JSX.Element | null {
  const { players, nameOf } = props;
  if (players.length === 0) return null;
  const rows = props.rows.filter(([, cell]) => players.some((one) => (cell(one) ?? '') !== ''));
  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">{props.title}</th>
          {players.map(({ seat }) => (
            <th key={seat} scope="col">
              <bdi>{nameOf(seat)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([title, cell]) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            {players.map((player) => (
              <td key={player.seat}>{cell(player)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function resultOf(board: Board, seat: number): string {
  return words.summary.result(hasWon(board, seat), bestPlayerOf(board) === seat);
}

/** A finished game in figures, for its replay. */
export function Summary({ state, facts: told, seats }: SummaryProps): JSX.Element {
  const [{ board }, facts] = [state as Viewable, told as Fact[]];
  const nameOf = (seat: number): string => seats[seat]?.name ?? words.screen.unnamedHero;
  const crowned = (seat: number) =>
    facts.flatMap((fact) => (fact.type === 'crowned' && fact.seat === seat ? [fact.card] : []));
  const { rows, figures } = words.summary;
  return (
    <>
      {board.ending && <p>{storyOf(board, board.ending, nameOf)}</p>}
      <Figures
        title={words.summary.hero}
        players={board.heroes}
        nameOf={nameOf}
        rows={[
          [rows.result, ({ seat }) => board.ending && resultOf(board, seat)],
          [rows.fate, ({ status }) => words.team.fates[status]],
          [rows.role, ({ role }) => role && words.summary.roles[role]],
          [rows.skills, ({ skills }) => listed((skills as SkillName[]).map(words.skills.name))],
          ...FIGURE_NAMES.map(
            (name): Row<{ seat: number }> => [
              figures[name],
              ({ seat }) => figureOf(facts, seat, name),
            ],
          ),
        ]}
      />
      <Figures
        title={words.bossPlayers.role('sole')}
        players={board.bossPlayers}
        nameOf={nameOf}
        rows={[
          [rows.result, ({ seat }) => board.ending && resultOf(board, seat)],
          [rows.crowned, ({ seat }) => words.bossPlayers.cardNames(crowned(seat))],
          [rows.hand, ({ hand }) => words.bossPlayers.cardNames(hand)],
        ]}
      />
    </>
  );
}
