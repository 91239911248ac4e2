import { lowest, subsets, sum } from '#shared/lists.ts';
import type { Hero } from '../board.ts';
import { type Cell, gridDistance, START } from '../map/grid.ts';
import { heroAt, heroesInside } from '../map/occupants.ts';
import { activationsNeeded, isAntidoteOut } from '../map/way-out.ts';
import { isMissionDone } from '../turn/victory.ts';
import { isInPlay } from '../variants/catalogue.ts';
import { demandedCell, isStillNeeded, mustBeSaved } from './demands.ts';
import { activeClues, isMatch, sitesOf } from './matches.ts';
import type { Survey } from './survey.ts';

/** What a hero is after just now. To `cover` is to follow a better placed hero to the antidote. */
export type BotGoal =
  | { purpose: 'exit' | 'antidote' | 'cover' | 'escort' | 'follow' | 'errand'; cell: Cell }
  | { purpose: 'labs' | 'site' | 'home' | 'wait' };

/** It is enough to get there. */
export function isVisit({ purpose }: BotGoal): boolean {
  return purpose === 'follow' || purpose === 'errand';
}

/** What a hero makes of the team, besides what the board says. */
export interface Outlook {
  /** The clues that the hero goes by. */
  clues: readonly number[];
  /** People, who are left the antidote if it makes little difference, and spared the walk to an Exit. */
  favoured: readonly number[];
  /** Proven liars, who are counted on for nothing. */
  distrusted: readonly number[];
  /** V-76: a spy must get out alive and uninfected, whatever becomes of the team. */
  isSelfish?: boolean;
  /** Where a person has asked one of the team to go. */
  asked?: { seat: number; cell: Cell };
  /** What people have said that they will do themselves. */
  taken?: readonly { seat: number; purpose: 'exit' | 'antidote'; cell: Cell }[];
}

const CHILD_NEAR = 2;
const FAVOUR_STEPS = 5;
const DISTRUST_STEPS = 30;

/** Who goes to which Exit, so that the last of them is there soonest. */
export function exitsAssigned(
  survey: Survey,
  { favoured, distrusted, asked, taken = [] }: Outlook,
): Map<number, Cell> {
  const { board } = survey;
  const [team, needed] = [heroesInside(board), activationsNeeded(board)];
  const [first = START, second = first] = board.exits;
  const [toFirst, toSecond] = [survey.distancesTo(first), survey.distancesTo(second)];
  const mayShare = needed === 1 || first === second;
  const plans = subsets(team)
    .filter((posted) => posted.length === needed)
    .flatMap((posted) =>
      subsets(posted)
        .filter(({ length }) => mayShare || (length > 0 && length < needed))
        .map((some) =>
          posted.map((hero) => ({ hero, exit: some.includes(hero) ? first : second })),
        ),
    );
  const effortOf = ({ hero, exit }: { hero: Hero; exit: Cell }): number => {
    const steps = (exit === first ? toFirst : toSecond).from(survey.at(hero.cell));
    const isSpared = favoured.includes(hero.seat) && hero.cell !== exit;
    const bias =
      (isSpared ? FAVOUR_STEPS * (hero.done ? 2 : 1) : 0) +
      Number(distrusted.includes(hero.seat)) * DISTRUST_STEPS;
    const isAsked = [asked, ...taken].some((one) => one?.seat === hero.seat && one.cell === exit);
    return (steps + bias) ** 1.3 - (isAsked ? 100 : 0);
  };
  const best = lowest(plans, (plan) => sum(plan, effortOf));
  return new Map(best?.map(({ hero, exit }) => [hero.seat, exit]));
}

export function fetcherOf(
  survey: Survey,
  cell: Cell,
  { favoured, distrusted, taken = [] }: Outlook,
): Hero | undefined {
  const volunteer = heroesInside(survey.board).find(({ seat }) =>
    taken.some((one) => one.seat === seat && one.purpose === 'antidote'),
  );
  if (volunteer) return volunteer;
  const distances = survey.distancesTo(cell);
  return lowest(heroesInside(survey.board), (hero) => {
    const { cube, adrenaline, shield } = hero.stock;
    const means = cube / 2 + adrenaline * 2 + shield / 2 + hero.hitPoints - hero.wounds.length;
    // Nobody walks away from the antidote for a person who has finished their turn.
    const isOutrun = hero.done && survey.hero.cell === cell;
    const hasTime = survey.board.turn < hero.lastTurn - 1 && !isOutrun;
    const favour = distrusted.includes(hero.seat)
      ? -DISTRUST_STEPS
      : hasTime && favoured.includes(hero.seat)
        ? FAVOUR_STEPS
        : 0;
    const isBusy =
      mustBeSaved(survey.board, hero) || demandedCell(survey.board, hero) !== undefined;
    return (
      distances.from(survey.at(hero.cell)) - means / 2 - favour + (isBusy ? DISTRUST_STEPS : 0)
    );
  });
}

/** V-76: a spy who carries the antidote out still loses if a loyal hero gets out uninfected. */
function mustFollowOut({ board, hero }: Survey, carrier: number, { distrusted }: Outlook): boolean {
  // VV-4: the last one out is the best.
  if (isInPlay(board, 'bestPlayer') && isMissionDone(board)) return true;
  return (
    board.spyMode &&
    !isStillNeeded(board, hero) &&
    (isAntidoteOut(board) || distrusted.includes(carrier) || board.turn >= hero.lastTurn)
  );
}

export function goalOf(survey: Survey, outlook: Outlook): BotGoal {
  const { board, hero } = survey;
  const { cell, carrier } = board.antidote;
  const { favoured } = outlook;
  const asked = outlook.asked?.seat === hero.seat ? outlook.asked.cell : undefined;
  const { child } = board;
  // Whatever else a hero is after, the Child may not live until somebody else comes.
  if (child && child.follows === undefined && gridDistance(hero.cell, child.cell) <= CHILD_NEAR)
    return { purpose: 'errand', cell: child.cell };
  const exit = board.wayOpen ? undefined : exitsAssigned(survey, outlook).get(hero.seat);
  if (exit && (!asked || hero.holdsExit || board.exits.includes(asked)))
    return { purpose: 'exit', cell: exit };
  const demanded = demandedCell(board, hero);
  if (demanded) return { purpose: 'errand', cell: demanded };
  const mayGo = carrier !== undefined || heroesInside(board).length > 1;
  if (carrier === hero.seat || (mustBeSaved(board, hero) && mayGo))
    return { purpose: isStillNeeded(board, hero) ? 'wait' : 'home' };
  if (asked) return { purpose: asked === cell ? 'antidote' : 'follow', cell: asked };
  if (carrier !== undefined) {
    if (mustFollowOut(survey, carrier, outlook)) return { purpose: 'home' };
    const other = heroAt(board, carrier);
    return other.status === 'inside'
      ? { purpose: 'escort', cell: other.cell }
      : { purpose: 'wait' };
  }
  if (cell) {
    const { seat } = fetcherOf(survey, cell, outlook) ?? hero;
    if (seat === hero.seat) return { purpose: 'antidote', cell };
    return favoured.includes(seat) ? { purpose: 'wait' } : { purpose: 'cover', cell };
  }
  const clues = activeClues(survey, outlook.clues);
  const unmatched = clues.length > 0 && !survey.rooms.some((room) => isMatch(room, clues));
  return { purpose: unmatched && sitesOf(survey, clues).length > 0 ? 'site' : 'labs' };
}
