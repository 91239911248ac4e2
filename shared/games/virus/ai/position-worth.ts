import { count, sum } from '#shared/lists.ts';
import type { Board, Hero, RoomCard } from '../board.ts';
import { hasAppeared } from '../clues/claims.ts';
import { marksNeeded } from '../clues/labs.ts';
import type { Clue } from '../content/clues.ts';
import { incomeCap } from '../economy/income.ts';
import { displaySize, playableCards } from '../map/fit.ts';
import { START } from '../map/grid.ts';
import { heroesInside } from '../map/occupants.ts';
import { effect } from '../turn/effects.ts';
import { Distances } from './distances.ts';
import { bestFightPlans, type FightPlan } from './fights.ts';
import type { BotGoal, Outlook } from './goals.ts';
import type { Pack, Spot } from './map-graph.ts';
import { activeClues, cardsShort, sitesOf } from './matches.ts';
import type { Survey } from './survey.ts';
import { WORTH } from './weights.ts';

export const HEARTS_WANTED = 4;
/** Having to find and lay one more particular card is like so many steps. */
const STEPS_A_CARD = 4;

/** The cards that will be left once every display has been refilled. Below 0 the game is lost. */
export function cardsToSpare(board: Board): number {
  const wanted = (hero: Hero): number =>
    Math.max(0, displaySize(board, hero) - hero.display.length);
  return board.roomsLeft - sum(heroesInside(board), wanted);
}

/** From 0, while the deck will last, to 1 when it is gone. */
export function scarcityOf(board: Board, hero: Hero): number {
  const needed = heroesInside(board).length * Math.min(4, hero.lastTurn - board.turn) * 4;
  return needed === 0 ? 0 : Math.max(0, 1 - cardsToSpare(board) / needed);
}

/** A Lab of four takes a whole hand and a whole turn, so its cards and its clue count for more. */
export function labEffort(board: Board): number {
  return marksNeeded(board) < 4 ? 1 : 2;
}

/** All that stays the same while one turn is planned. */
export class PositionWorth {
  readonly board: Board;
  readonly hero: Hero;
  readonly hand: RoomCard[];
  /** The active clues, for as long as they can still place the antidote. */
  readonly clues: Clue[];
  readonly isLastTurn: boolean;
  readonly wantsLabs: boolean;
  readonly marksNeeded: number;
  readonly cardsToSpare: number;
  readonly cardWorth: number;
  readonly clueWorth: number;
  readonly incomeWorth: number;
  readonly incomeCap: number;
  readonly explorePoints: number;
  readonly recovery: number;
  /** How heavily the danger of a stopping place is weighed. */
  readonly caution: number;
  readonly home: Distances;
  /** The way to the aim, and the worth of each step of it. */
  readonly toAim: Distances;
  readonly pull: number;
  readonly goal: Spot | undefined;
  private readonly bouts = new Map<Pack, FightPlan[]>();

  constructor(
    readonly survey: Survey,
    readonly aim: BotGoal,
    { clues }: Outlook,
    /** Enough others can reach the Exits in this turn. */
    readonly mayOpen: boolean,
  ) {
    const { board, hero } = survey;
    this.board = board;
    this.hero = hero;
    this.hand = playableCards(hero);
    this.clues = hasAppeared(board) ? [] : activeClues(survey, clues);
    this.isLastTurn = board.turn >= hero.lastTurn;
    // A group is three rooms, which only a further clue can tell apart.
    this.wantsLabs =
      !hasAppeared(board) &&
      (aim.purpose !== 'site' || this.clues.some(({ kind }) => kind === 'group'));
    this.marksNeeded = marksNeeded(board);
    this.clueWorth = WORTH.clue * labEffort(board);
    this.cardsToSpare = cardsToSpare(board);
    this.cardWorth = WORTH.card + WORTH.scarceCard * scarcityOf(board, hero);
    const wantsHearts = hero.stock.heart < HEARTS_WANTED && board.turn < 5;
    this.incomeWorth = this.isLastTurn ? 0 : wantsHearts ? WORTH.earlyIncome : WORTH.income;
    this.incomeCap = incomeCap(board);
    this.explorePoints = 1 + effect(board, 'explorePoints');
    this.recovery = 3 + hero.stock.heart;
    this.caution = board.level === 3 && board.heroes.length <= 2 ? WORTH.cautionOfFew : 1;
    this.home = survey.distancesTo(START);
    this.goal = 'cell' in aim ? survey.at(aim.cell) : undefined;
    const [toAim, pull] = this.course();
    this.toAim = toAim;
    this.pull = pull * (1 + WORTH.haste * board.turn);
  }

  get labCards(): number {
    return count(this.hand, ({ lab }) => lab !== undefined);
  }

  boutsWith(pack: Pack): FightPlan[] {
    const bouts = this.bouts.get(pack) ?? bestFightPlans(this.board, this.hero, pack.creatures);
    this.bouts.set(pack, bouts);
    return bouts;
  }

  /** What is still to do once a hero can lay a card in an empty cell. */
  stepsAtSite(site: Spot): number {
    return cardsShort(site, this.clues) * STEPS_A_CARD + this.home.from(site) / 2;
  }

  private course(): [Distances, number] {
    const { survey, aim, home } = this;
    switch (aim.purpose) {
      case 'exit':
      case 'follow':
      case 'errand':
        return [survey.distancesTo(aim.cell), WORTH.exitStep];
      case 'antidote':
      case 'cover': {
        const spot = survey.at(aim.cell);
        const pull = aim.purpose === 'cover' ? WORTH.helperStep : WORTH.antidoteStep;
        return [new Distances(survey, [[spot, home.from(spot) + 1]]), pull];
      }
      case 'site': {
        const goals = sitesOf(survey, this.clues).map(
          (site) => [site, this.stepsAtSite(site)] as const,
        );
        return [new Distances(survey, goals), WORTH.siteStep];
      }
      case 'home':
        return [home, WORTH.antidoteStep];
      default:
        return [home, WORTH.homeStep];
    }
  }
}
