import { computed, effect, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Feed } from '#client/app/feed.ts';
import { still } from '#client/app/preferences.ts';
import { warn } from '#client/app/toasts.tsx';
import { Timeline } from '#client/stage/timeline.ts';
import { words } from '#client/wording/virus.ts';
import { required } from '#shared/lists.ts';
import { cardToFlip } from '#shared/virus/advantages.ts';
import type { Board } from '#shared/virus/board.ts';
import { believedClues, standingClaims } from '#shared/virus/claims.ts';
import { isClockRunning } from '#shared/virus/clock.ts';
import { roundOf } from '#shared/virus/combat.ts';
import { type Command, isAction, stageOf } from '#shared/virus/commands.ts';
import type { Fact } from '#shared/virus/facts.ts';
import { faceUpCards } from '#shared/virus/fit.ts';
import type { Cell } from '#shared/virus/grid.ts';
import type { Takings } from '#shared/virus/income.ts';
import type { Hint } from '#shared/virus/judgement/hint.ts';
import { suggestedPurchase } from '#shared/virus/judgement/shopping.ts';
import { judge } from '#shared/virus/legality/judge.ts';
import type { Outcome } from '#shared/virus/outcomes.ts';
import type { SeatView } from '#shared/virus/prompts.ts';
import { bossOf, bossPlayerAt } from '#shared/virus/variants/boss-players.ts';
import type { Basket, Loadout, PoolFigure } from '#shared/virus/vocabulary.ts';
import { sceneOfPrompt } from './boss/focus.ts';
import type { Intent } from './intent.ts';
import { Prediction } from './prediction.ts';
import { PACE } from './show/pace.ts';
import { steady } from './steady.ts';
import { reasonOf } from './wording/verdicts.ts';

const TICK_MS = 100;
const PING_SHOWN_MS = 4000;
const DOUBLE_CLICK_MS = 300;
const NO_TAKINGS: Takings = { discards: [], flips: [], majorAdvantages: 0 };

/** What a held button is showing: the role with the hidden clues, or a clue just drawn. */
export type Peek = 'secrets' | 'drawnClue';

/** The game as this player sees it, and what they are in the middle of doing. */
export class Model {
  readonly timeline = new Timeline(PACE);
  private readonly prediction = new Prediction();
  readonly board = computed(() => this.prediction.applyTo(this.feed.board.value as Board));
  readonly phase = computed(() => this.board.value.phase);
  readonly log = computed(() => this.feed.log.value as Fact[]);
  /** Nothing for a spectator. */
  readonly seat = computed(() => this.feed.seat.value?.seat);
  /** Nothing for a Boss player either, but for one whose hero has died and changed sides. */
  readonly hero = computed(() => this.board.value.heroes[this.seat.value ?? -1]);
  readonly bossPlayer = computed(() => bossPlayerAt(this.board.value, this.seat.value ?? -1));
  readonly boss = computed(
    () => this.bossPlayer.value && bossOf(this.board.value, this.bossPlayer.value.seat),
  );
  readonly round = computed(
    () => this.hero.value && roundOf(this.board.value, this.hero.value.seat),
  );

  readonly view = computed(() => this.feed.seat.value?.view as SeatView | undefined);
  readonly secrets = computed(() => this.view.value?.secrets);

  /** The board arrives a moment before the seat view, so it decides whether a prompt still stands. */
  readonly prompt = computed(() => {
    const prompt = this.view.value?.prompt;
    const awaited = this.board.value.awaited.find(({ seat }) => seat === prompt?.seat);
    return awaited?.kind === prompt?.kind ? prompt : undefined;
  });

  /** The clues by which the map marks rooms: those believed, or those being weighed up. */
  readonly cluesInPlay = steady(() => {
    const [board, prompt, intent] = [this.board.value, this.prompt.value, this.intent.value];
    const trusted = standingClaims(board).filter(
      ({ id }) => intent.kind !== 'trust' || intent.cards.includes(id),
    );
    const drawn = prompt?.kind === 'clue' && this.showsDrawnClue.value ? [prompt.about.clue] : [];
    return [...believedClues(board, trusted), ...drawn];
  });
  readonly showsDrawnClue = computed(
    () => !this.board.value.spyMode || this.peeking.value === 'drawnClue',
  );

  readonly pings = steady(() =>
    this.board.value.heroes.flatMap(({ seat, ping }) => {
      const muted = this.feed.chat?.isMuted({ channel: 'players', name: this.nameOf(seat) });
      const fresh = ping && this.now.value < ping.at + PING_SHOWN_MS && !this.board.value.ending;
      return fresh && (!muted || seat === this.hero.value?.seat) ? [{ seat, ...ping }] : [];
    }),
  );

  /** The seat that someone with no hero in the lab has chosen to follow. */
  readonly followedSeat = signal<number | undefined>(undefined);
  /** The player's own hero, or else the one that they follow. */
  readonly followed = computed(() =>
    [this.hero.value, this.board.value.heroes[this.followedSeat.value ?? -1]].find(
      (hero) => hero?.status === 'inside',
    ),
  );
  /** Whom the camera keeps in sight, and where. A Boss player is wherever they must decide. */
  readonly inFocus = computed((): { seat: number; cell: Cell } | undefined => {
    // The seat view's prompt, which outlasts the board's, so that the camera holds still between two.
    const prompt = this.bossPlayer.value && this.view.value?.prompt;
    if (!prompt) return this.followed.value;
    const cell = sceneOfPrompt(prompt, this.boss.value);
    return cell ? { seat: prompt.seat, cell } : undefined;
  });

  /** Game time, moving in whole seconds of the turn's clock, so that little is drawn again. */
  readonly now = signal(0);
  readonly intent = signal<Intent>({ kind: 'none' });
  /** The intent is so new that a second tap on it would be a double click, not a decision. */
  readonly justArmed = signal(false);
  /** The outcome to be spent with the next move, in place of a counter-attack (V-42). */
  readonly fleeingWith = signal<Outcome | undefined>(undefined);
  readonly loadout = signal<Loadout>({ cube: 2, bullet: 4 });
  readonly takings = signal<Takings>(NO_TAKINGS);
  /** Nothing while the basket still follows the suggestion. */
  readonly basket = signal<Basket | undefined>(undefined);
  /** What a tap on the map will place, while a prompt asks for a creature. */
  readonly placing = signal<PoolFigure | 'move' | undefined>(undefined);
  readonly inspected = signal<Cell | undefined>(undefined);
  /** Where the keyboard is on the map. */
  readonly cursor = signal<Cell | undefined>(undefined);
  /** The latest refusal, with the cell that was wanted, if it was one. */
  readonly refused = signal<{ cell?: Cell }>({});
  /** The next tap on the map is a ping, whatever else it would have been. */
  readonly pinging = signal(false);
  readonly peeking = signal<Peek | undefined>(undefined);
  /** The last hint asked for, and the board that it was for. */
  readonly asked = signal<{ board: Board; hint: Hint | undefined } | undefined>(undefined);
  readonly chosenFlip = signal<string | undefined>(undefined);
  /** The last turn whose news the player has put away, in a game with no ready check. */
  readonly briefedTurn = signal(0);

  constructor(readonly feed: Feed) {}

  /** Starts the clock, and drops half-made choices when their moment passes. Returns the undoing. */
  run(): () => void {
    const timer = setInterval(() => this.tick(), TICK_MS);
    const moment = computed(() => {
      const { phase } = this.board.value;
      return [phase, this.hero.value?.cell, this.round.value?.id, this.prompt.value?.id].join();
    });
    const cellTaken = computed(() => {
      const intent = this.intent.value;
      return intent.kind === 'explore' && intent.to in this.board.value.rooms;
    });
    const before = this.feed.news.peek();
    const stops = [
      this.feed.news.subscribe((facts) => facts === before || this.show(facts as Fact[])),
      () => this.timeline.skip(),
      moment.subscribe(() => {
        this.cancel();
        this.placing.value = undefined;
        if (this.board.peek().phase === 'countdown') this.timeline.skip();
        if (this.prompt.value?.kind === 'shop') this.suggestPurchase();
        this.tick();
      }),
      effect(() => {
        this.justArmed.value = ['explore', 'step', 'walk', 'leave'].includes(
          this.intent.value.kind,
        );
        const settling = setTimeout(() => {
          this.justArmed.value = false;
        }, DOUBLE_CLICK_MS);
        return () => clearTimeout(settling);
      }),
      cellTaken.subscribe((taken) => {
        if (taken) this.intent.value = { kind: 'none' };
      }),
    ];
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
    };
  }

  suggestPurchase(): void {
    const hero = required(this.hero.value, 'hero');
    this.takings.value = {
      ...NO_TAKINGS,
      discards: suggestedPurchase(this.board.value, hero).discards,
    };
    this.basket.value = undefined;
  }

  cancel(): void {
    this.intent.value = { kind: 'none' };
    this.fleeingWith.value = undefined;
    this.pinging.value = false;
    this.cursor.value = undefined;
  }

  putBriefAway(): void {
    this.briefedTurn.value = this.board.peek().turn;
  }

  toggleFollowing(seat: number): void {
    this.followedSeat.value = this.followedSeat.value === seat ? undefined : seat;
  }

  /** Says no without asking the server. */
  refuse(reason: string, cell?: Cell): void {
    warn(reason);
    this.refused.value = { cell };
  }

  nameOf = (seat: number): string =>
    this.feed.table.value?.seats[seat]?.name ?? words.screen.unnamedHero;

  avatarOf = (seat: number): number => this.feed.table.peek()?.seats[seat]?.avatar ?? seat;

  /** The card that will pay for the next Advantage: the player's choice, or the least useful. */
  flip(spared: readonly string[] = []): string | undefined {
    const hero = this.hero.value;
    const chosen = hero && faceUpCards(hero).find(({ id }) => id === this.chosenFlip.value);
    return chosen && !spared.includes(chosen.id) ? chosen.id : hero && cardToFlip(hero, spared)?.id;
  }

  /** Why the server would refuse a command now, by the same rules that it uses. */
  whyNot(command: Command): string | undefined {
    const seat = this.seat.value;
    if (seat === undefined) return words.screen.watching;
    // Only hurrying depends on the time, and the rest must not be judged again each second.
    const now = command.type === 'hurry' ? this.now.value : 0;
    return reasonOf(judge(this.board.value, seat, command, now));
  }

  async send(command: Command): Promise<boolean> {
    const [board, hero] = [this.board.peek(), this.hero.peek()];
    if (isAction(command) || command.type === 'done') this.putBriefAway();
    // The wire has no `undefined`, and the server refuses a field that it turns into null.
    const answered = this.feed.command(stageOf(board), JSON.parse(JSON.stringify(command)));
    const step = command.type === 'move' || command.type === 'explore' ? command : undefined;
    if (hero && step && this.feed.stance === 'playing' && Prediction.isSure(board, hero, step)) {
      this.prediction.showUntil(answered, hero, step);
      const { seat, cell: from } = hero;
      this.timeline.showAtOnce([
        { type: 'moved', seat, from, to: step.to, explored: step.type === 'explore' },
      ]);
    }
    const accepted = await answered;
    if (!accepted) this.refused.value = { cell: step?.to };
    return accepted;
  }

  /** The props of a button that sends a command. */
  offer(command: Command): { whyNot: string | undefined; onClick(): void } {
    return {
      whyNot: this.whyNot(command),
      onClick: () => {
        this.cancel();
        this.send(command);
      },
    };
  }

  /** Under the clock nothing waits its turn, and a hidden tab comes back to no backlog. */
  private show(facts: readonly Fact[]): void {
    const fresh = facts.filter((fact) => !this.prediction.hasShown(fact));
    // A replay that has jumped sends no facts.
    if (document.hidden || facts.length === 0) this.timeline.skip();
    else if (still.peek() || isClockRunning(this.board.peek())) this.timeline.showAtOnce(fresh);
    else this.timeline.showInTurn(fresh);
  }

  private tick(): void {
    const { clockStartsAt } = this.board.peek();
    const seconds = Math.floor((this.feed.gameTime() - clockStartsAt) / 1000);
    this.now.value = clockStartsAt + seconds * 1000;
  }
}

export const ModelContext = createContext<Model | undefined>(undefined);

export function useModel(): Model {
  return required(useContext(ModelContext), 'model');
}
