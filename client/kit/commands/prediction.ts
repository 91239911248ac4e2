import { computed, signal } from '@preact/signals';

/** What one command is expected to do. */
export interface Guess<Board, Fact> {
  /**
   * It must leave a board alone on which the server has made the change. Nothing where only the
   * server can tell what comes of the command.
   */
  apply?(board: Board): Board;
  /** Whether this fact from the server is the one that has been shown already. */
  hasShown?(fact: Fact): boolean;
}

/** One's own moves, shown from the tap until the server has answered. A refused one just drops out. */
export class Prediction<Board, Fact> {
  private readonly open = signal<readonly Guess<Board, Fact>[]>([]);
  /** Something has been sent that the board does not show yet. */
  readonly isBehind = computed(() => this.open.value.some(({ apply }) => !apply));

  applyTo(board: Board): Board {
    return this.open.value.reduce((shown, { apply }) => apply?.(shown) ?? shown, board);
  }

  hasShown(fact: Fact): boolean {
    return this.open.peek().some(({ hasShown }) => hasShown?.(fact));
  }

  async keepUntil(answered: Promise<unknown>, guess: Guess<Board, Fact>): Promise<void> {
    this.open.value = [...this.open.peek(), guess];
    await answered;
    this.open.value = this.open.peek().filter((one) => one !== guess);
  }
}
