import { signal } from '@preact/signals';

/** What a screen shows ahead of the server, oldest first. Each lasts until it has been answered. */
export class Guesses<Guess> {
  readonly open = signal<readonly Guess[]>([]);

  async keepUntil(answered: Promise<unknown>, guess: Guess): Promise<void> {
    this.open.value = [...this.open.peek(), guess];
    await answered;
    this.open.value = this.open.peek().filter((one) => one !== guess);
  }
}
