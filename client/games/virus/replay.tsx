import type { JSX } from 'preact';
import type { GameReplay, Landmark, SummaryProps, Viewpoint } from '#client/app/game-client.ts';
import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import type { Fact } from '#shared/virus/facts.ts';
import { FIGURE_NAMES, figureOf } from '#shared/virus/figures.ts';
import { MIGRATIONS } from '#shared/virus/migrations.ts';
import { openBoard, seatView, type Viewable } from '#shared/virus/views.ts';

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

function Summary({ state, facts, seats }: SummaryProps): JSX.Element {
  const { heroes, spyMode } = (state as Viewable).board;
  const row = (title: string, cell: (hero: Hero) => string | number | undefined): JSX.Element => (
    <tr key={title}>
      <th scope="row">{title}</th>
      {heroes.map((hero) => (
        <td key={hero.seat}>{cell(hero)}</td>
      ))}
    </tr>
  );
  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">{words.summary.hero}</th>
          {seats.map(({ name }) => (
            <th key={name} scope="col">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row(words.summary.fate, ({ status }) => words.team.fates[status])}
        {spyMode && row(words.summary.role, ({ role }) => role && words.summary.roles[role])}
        {FIGURE_NAMES.map((name) =>
          row(words.summary.figures[name], ({ seat }) => figureOf(facts as Fact[], seat, name)),
        )}
      </tbody>
    </table>
  );
}

export const virusReplay: GameReplay = { migrations: MIGRATIONS, seenAs, landmarkOf, Summary };
