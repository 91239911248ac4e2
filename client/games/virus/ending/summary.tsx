import type { JSX } from 'preact';
import { listed } from '#client/kit/grammar.ts';
import type { SummaryProps } from '#client/shell/game-client.ts';
import type { Board } from '#shared/games/virus/board.ts';
import type { SkillName } from '#shared/games/virus/content/skills.ts';
import { FIGURE_NAMES, figureOf } from '#shared/games/virus/heroes/figures.ts';
import { bestPlayerOf, hasWon } from '#shared/games/virus/turn/victory.ts';
import { teamWords } from '../heroes/words.ts';
import type { VirusTypes } from '../model.ts';
import { screenWords } from '../screen/words.ts';
import { bossPlayerWords } from '../variants/boss/words.ts';
import { skillWords } from '../variants/skills/words.ts';
import { storyOf } from './story.ts';
import { summaryWords } from './summary-words.ts';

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
  return summaryWords.result(hasWon(board, seat), bestPlayerOf(board) === seat);
}

/** A finished game in figures, for its replay. */
export function Summary({ state: { board }, facts, seats }: SummaryProps<VirusTypes>): JSX.Element {
  const nameOf = (seat: number): string => seats[seat]?.name ?? screenWords.unnamedHero;
  const crowned = (seat: number) =>
    facts.flatMap((fact) => (fact.type === 'crowned' && fact.seat === seat ? [fact.card] : []));
  const { rows, figures } = summaryWords;
  return (
    <>
      {board.ending && <p>{storyOf(board, board.ending, nameOf)}</p>}
      <Figures
        title={summaryWords.hero}
        players={board.heroes}
        nameOf={nameOf}
        rows={[
          [rows.result, ({ seat }) => board.ending && resultOf(board, seat)],
          [rows.fate, ({ status }) => teamWords.fates[status]],
          [rows.role, ({ role }) => role && summaryWords.roles[role]],
          [rows.skills, ({ skills }) => listed((skills as SkillName[]).map(skillWords.name))],
          ...FIGURE_NAMES.map(
            (name): Row<{ seat: number }> => [
              figures[name],
              ({ seat }) => figureOf(facts, seat, name),
            ],
          ),
        ]}
      />
      <Figures
        title={bossPlayerWords.role('sole')}
        players={board.bossPlayers}
        nameOf={nameOf}
        rows={[
          [rows.result, ({ seat }) => board.ending && resultOf(board, seat)],
          [rows.crowned, ({ seat }) => bossPlayerWords.cardNames(crowned(seat))],
          [rows.hand, ({ hand }) => bossPlayerWords.cardNames(hand)],
        ]}
      />
    </>
  );
}
