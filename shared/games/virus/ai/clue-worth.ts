import { count, range, sum } from '#shared/lists.ts';
import { contradiction } from '../clues/clues.ts';
import { cluesDealt } from '../content/clues.ts';
import { START } from '../map/grid.ts';
import { heroesInside } from '../map/occupants.ts';
import { Distances, effortToEnter } from './distances.ts';
import type { Spot } from './map-graph.ts';
import { activeClues, cardsShort, isMatch, sitesOf } from './matches.ts';
import { labEffort } from './position-worth.ts';
import type { Survey } from './survey.ts';
import { SEARCHING } from './weights.ts';

/** How far a set of clues leaves the team from having the antidote out. */
export function effortAfterClues(survey: Survey): (clues: readonly number[]) => number {
  const { board } = survey;
  const home = survey.distancesTo(START);
  const team = heroesInside(board).map(({ cell }) => [survey.at(cell), 0] as const);
  const fromTeam = new Distances(survey, team);
  const trip = (spot: Spot): number => fromTeam.from(spot) + effortToEnter(spot) + home.from(spot);
  const aLab = SEARCHING.aLab * labEffort(board);
  const usual = SEARCHING.unplaced + (sum(team, ([spot]) => home.from(spot)) / team.length) * 0.7;
  return (numbers) => {
    const clues = activeClues(survey, numbers);
    const matches = survey.rooms.filter((room) => clues.length === 0 || isMatch(room, clues));
    const [only, another] = matches;
    if (another) {
      const labs = 0.6 + Math.log2(matches.length) * 0.28 + Number(clues.length === 0) * 0.2;
      return usual + labs * aLab;
    }
    if (only) return trip(only);
    const fussy = count(clues, ({ kind }) => kind === 'openings' || kind === 'group');
    // A room with one opening is a rare card, and has no way ahead.
    const rare = count(clues, (clue) => clue.kind === 'openings' && clue.openings === 1);
    const grouped = clues.some(({ kind }) => kind === 'group') ? aLab * 0.7 : 0;
    const efforts = sitesOf(survey, clues).map(
      (site) =>
        trip(site) +
        grouped +
        (1 + cardsShort(site, clues) * 1.5 + fussy + rare * 2) * SEARCHING.aCard,
    );
    return Math.min(SEARCHING.hopeless, ...efforts);
  };
}

/** V-69, for face-up clues. Hidden ones that cannot both hold are simply not both trusted. */
function withClue(clues: readonly number[], clue: number): number[] {
  const cancelled = contradiction(clues, clue);
  return [...clues, clue].filter((one) => !cancelled.includes(one));
}

/** Whether the next card, with so many redraws in all, is likely to be worth an Advantage. */
export function isWorthRedrawing(
  survey: Survey,
  known: readonly number[],
  clue: number,
  redraws: number,
): boolean {
  const effortOf = effortAfterClues(survey);
  const efforts = cluesDealt(survey.board)
    .filter((one) => one !== clue && !known.includes(one))
    .map((one) => effortOf(withClue(known, one)));
  const afterRedraw = range(redraws).reduce(
    (later) =>
      SEARCHING.redraw + sum(efforts, (effort) => Math.min(effort, later)) / efforts.length,
    Number.POSITIVE_INFINITY,
  );
  return afterRedraw < effortOf(withClue(known, clue));
}
