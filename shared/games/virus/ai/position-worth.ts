import { count, lowest } from '#shared/lists.ts';
import type { Board, Hero, RoomCard } from '../board.ts';
import { hasAppeared } from '../clues/claims.ts';
import { marksNeeded } from '../clues/labs.ts';
import type { Clue } from '../content/clues.ts';
import { owedPerLeader } from '../creatures/breeding.ts';
import { incomeCap } from '../economy/income.ts';
import { bleeds } from '../heroes/bleeding.ts';
import { playableCards } from '../map/fit.ts';
import type { Cell } from '../map/grid.ts';
import { gridDistance, START } from '../map/grid.ts';
import { heroesInside } from '../map/occupants.ts';
import { cardsToSpare } from '../turn/deck.ts';
import { effect } from '../turn/effects.ts';
import { Distances } from './distances.ts';
import { bestFightPlans, type FightPlan } from './fights.ts';
import type { BotGoal, Outlook } from './goals.ts';
import { labSitesOf } from './lab-sites.ts';
import type { Pack, Spot } from './map-graph.ts';
import { activeClues, cardsShort, sitesOf } from './matches.ts';
import type { Survey } from './survey.ts';
import { RESERVE, SEARCHING, WANTS, WORTH } from './weights.ts';

/** Having to find and lay one more particular card is like so many steps. */
const STEPS_A_CARD = 4;

/** V-77: the cards that one hero may use up, if so many are kept back for each hero and turn. */
export function shareOfDeck(board: Board, hero: Hero, keptBack: number): number {
  const turns = Math.min(RESERVE.turns, hero.lastTurn - board.turn);
  return cardsToSpare(board) / heroesInside(board).length - keptBack * turns;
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
  /** Where the Child is, while it has nobody to follow. */
  readonly loneChild: Cell | undefined;
  readonly isLastTurn: boolean;
  readonly isBleeding: boolean;
  readonly wantsLabs: boolean;
  readonly marksNeeded: number;
  readonly cardsToSpare: number;
  readonly cardWorth: number;
  readonly clueWorth: number;
  readonly incomeWorth: number;
  readonly incomeCap: number;
  readonly explorePoints: number;
  readonly recovery: number;
  readonly breeds: boolean;
  readonly owedPerLeader: number;
  /** How heavily the danger of a stopping place is weighed. */
  readonly caution: number;
  /** The same for the wounds that a plan takes on its way. */
  readonly woundWeight: number;
  readonly home: Distances;
  /** The way to the aim, and the worth of each step of it. */
  readonly toGoal: Distances;
  readonly pull: number;
  readonly goalSpot: Spot | undefined;
  private readonly fightPlans = new Map<Pack, FightPlan[]>();

  constructor(
    readonly survey: Survey,
    readonly goal: BotGoal,
    { clues, isSelfish }: Outlook,
    /** Enough others can reach the Exits in this turn. */
    readonly mayOpen: boolean,
  ) {
    const { board, hero } = survey;
    this.board = board;
    this.hero = hero;
    this.hand = playableCards(hero);
    this.clues = hasAppeared(board) ? [] : activeClues(survey, clues);
    this.loneChild = board.child?.follows === undefined ? board.child?.cell : undefined;
    this.isBleeding = bleeds(board, hero);
    this.isLastTurn = board.turn >= hero.lastTurn;
    // A group is three rooms, which only a further clue can tell apart.
    this.wantsLabs =
      !hasAppeared(board) &&
      (goal.purpose !== 'site' || this.clues.some(({ kind }) => kind === 'group'));
    this.marksNeeded = marksNeeded(board);
    this.clueWorth = WORTH.clue * labEffort(board);
    // Whoever the game waits for may use the deck up to its last card.
    const isNeeded = !['labs', 'cover', 'escort', 'wait'].includes(goal.purpose);
    this.cardsToSpare = isNeeded
      ? cardsToSpare(board)
      : cardsToSpare(board) -
        RESERVE.laying *
          heroesInside(board).length *
          Math.min(RESERVE.turns, hero.lastTurn - board.turn);
    this.cardWorth = WORTH.card + WORTH.scarceCard * scarcityOf(board, hero);
    const wantsHearts = hero.stock.heart < WANTS.mostHearts && board.turn < 5;
    this.incomeWorth = this.isLastTurn ? 0 : wantsHearts ? WORTH.earlyIncome : WORTH.income;
    this.incomeCap = incomeCap(board);
    this.explorePoints = 1 + effect(board, 'explorePoints');
    this.recovery = 3 + hero.stock.heart;
    this.breeds = !effect(board, 'noBreeding');
    this.owedPerLeader = owedPerLeader(board);
    const isFrail = board.level === 3 && board.heroes.length <= 2;
    this.caution = isSelfish ? WORTH.cautionOfSpy : isFrail ? WORTH.cautionOfFew : 1;
    this.woundWeight = isSelfish ? WORTH.cautionOfSpy : this.isLastTurn ? 0.3 : 1;
    this.home = survey.distancesTo(START);
    this.goalSpot = 'cell' in goal ? survey.at(goal.cell) : undefined;
    const [toGoal, pull] = this.course();
    this.toGoal = toGoal;
    this.pull = pull * (1 + WORTH.haste * board.turn);
  }

  get labCards(): number {
    return count(this.hand, ({ lab }) => lab !== undefined);
  }

  fightPlansFor(pack: Pack): FightPlan[] {
    const fightPlans =
      this.fightPlans.get(pack) ?? bestFightPlans(this.board, this.hero, pack.creatures);
    this.fightPlans.set(pack, fightPlans);
    return fightPlans;
  }

  /** What is still to do once a hero can lay a card in an empty cell. */
  stepsAtSite(site: Spot): number {
    return cardsShort(site, this.clues) * STEPS_A_CARD + this.home.from(site) / 2;
  }

  private course(): [Distances, number] {
    const { survey, board, hero, goal, home } = this;
    switch (goal.purpose) {
      case 'exit':
        return [survey.distancesTo(goal.cell), WORTH.exitStep];
      case 'follow':
      case 'errand':
        return [survey.distancesTo(goal.cell), WORTH.errandStep];
      case 'antidote':
      case 'cover': {
        const spot = survey.at(goal.cell);
        const pull = goal.purpose === 'cover' ? WORTH.helperStep : WORTH.antidoteStep;
        return [new Distances(survey, [[spot, home.from(spot) + 1]]), pull];
      }
      case 'escort':
        return [survey.distancesTo(goal.cell), WORTH.escortStep];
      case 'site': {
        const goals = sitesOf(survey, this.clues).map(
          (site) => [site, this.stepsAtSite(site)] as const,
        );
        return [new Distances(survey, goals), WORTH.siteStep];
      }
      case 'labs': {
        const goals = labSitesOf(survey, this.labCards).map(
          ([site, cards]) => [site, cards + home.from(site) * SEARCHING.labFromHome] as const,
        );
        if (goals.length > 0) return [new Distances(survey, goals), WORTH.labStep];
        // Beside a team-mate who builds toward an Exit there is open ground, and help in a fight.
        const mates = heroesInside(board).filter(({ seat }) => seat !== hero.seat);
        const mate = lowest(mates, ({ cell }) => gridDistance(cell, hero.cell));
        return mate && !board.wayOpen
          ? [survey.distancesTo(mate.cell), WORTH.companyStep]
          : [home, WORTH.homeStep];
      }
      case 'home':
        return [home, WORTH.antidoteStep];
      default:
        return [home, WORTH.homeStep];
    }
  }
}
