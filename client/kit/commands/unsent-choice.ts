import { computed, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { clientVersion } from '../client-version.ts';
import type { Feed } from '../feed.ts';
import { recallData, remember } from '../local-storage.ts';

import { onChange } from '../subscriptions.ts';

const KEY = 'unsent choices';
/** Enough for several tables at once. The oldest go first. */
const MOST_KEPT = 60;

interface Saved<Choice> {
  /** The table, and what is being chosen. */
  name: string;
  moment: string;
  choice: Choice;
}

const allSaved = <Choice>(): Saved<Choice>[] => recallData(KEY, []);

/**
 * A choice that the player is still putting together, such as a basket. It is used like a signal,
 * outlives a reload, and goes back to `initial` when `moment` changes.
 */
export class UnsentChoice<Choice> {
  private readonly name: string;
  private readonly moment: ReadonlySignal<string>;
  private readonly saved;
  private readonly current;

  constructor(
    private readonly feed: Pick<Feed, 'tableId' | 'viewMode'>,
    name: string,
    moment: () => unknown,
    private readonly initial: Choice,
  ) {
    this.name = `${feed.tableId} ${name}`;
    // Another version of the page may give the choice another shape.
    this.moment = computed(() => [clientVersion(), moment()].join());
    this.saved = signal(allSaved<Choice>().find((one) => one.name === this.name));
    this.current = computed(() => {
      const saved = this.saved.value;
      return saved?.moment === this.moment.value ? saved.choice : initial;
    });
    // A moment can come round again, as when a hero walks back, and must not bring the choice with it.
    let before = this.moment.peek();
    onChange(
      () => this.moment.value,
      (now) => {
        if (this.saved.peek()?.moment === before) this.save(undefined);
        before = now;
      },
    );
  }

  get value(): Choice {
    return this.current.value;
  }

  set value(choice: Choice) {
    const isInitial = JSON.stringify(choice) === JSON.stringify(this.initial);
    this.save(isInitial ? undefined : { name: this.name, moment: this.moment.peek(), choice });
  }

  peek(): Choice {
    return this.current.peek();
  }

  private save(saved: Saved<Choice> | undefined): void {
    if (saved === this.saved.peek()) return;
    this.saved.value = saved;
    if (this.feed.viewMode !== 'playing') return;
    const others = allSaved().filter(({ name }) => name !== this.name);
    remember(KEY, JSON.stringify([...others, ...(saved ? [saved] : [])].slice(-MOST_KEPT)));
  }
}

/** A game's `useState`, for what one panel lets the player choose. It lapses with `moment`. */
export function useUnsent<Choice>(
  feed: Pick<Feed, 'tableId' | 'viewMode'>,
  name: string,
  moment: string | number,
  initial: Choice,
): [Choice, (choice: Choice) => void] {
  const unsent = useMemo(
    () => untracked(() => new UnsentChoice(feed, name, () => moment, initial)),
    [feed, name, moment],
  );
  const choose = (choice: Choice): void => {
    unsent.value = choice;
  };
  return [unsent.value, choose];
}
