import { computed, signal } from '@preact/signals';
import { CLIENT_VERSION } from '#client/shell/connection/api.ts';
import type { Feed } from '../feed.ts';
import { recall, remember } from '../local-storage.ts';

/**
 * A choice that the player is still putting together, such as a basket. It outlives a reload, and
 * lapses when `moment` changes. The page's version is part of that, as the choice's shape may be.
 */
export class UnsentChoice<Choice> {
  private readonly saved;
  readonly choice = computed(() => {
    const saved = this.saved.value;
    return saved?.owner === this.owner() ? saved.choice : undefined;
  });

  constructor(
    private readonly feed: Pick<Feed, 'tableId' | 'viewMode'>,
    private readonly name: string,
    private readonly moment: () => unknown,
  ) {
    const text = recall(`unsent ${name}`);
    this.saved = signal<{ owner: string; choice: Choice } | undefined>(text && JSON.parse(text));
  }

  set(choice: Choice): void {
    this.saved.value = { owner: this.owner(), choice };
    if (this.feed.viewMode === 'playing')
      remember(`unsent ${this.name}`, JSON.stringify(this.saved.value));
  }

  private owner(): string {
    return [CLIENT_VERSION, this.feed.tableId, this.moment()].join();
  }
}
