import type { AddressedFact } from '#shared/table/facts.ts';
import { type Migrations, migrated } from '#shared/table/migrations.ts';
import { hasCommandId } from './first-answers.ts';
import type { JournalEntry } from './store.ts';

const REMEMBERED_FACTS = 300;

/** A table's last facts, and where among them each person last moved. */
export class RecentFacts {
  /** It is a new list whenever there is news. */
  all: readonly AddressedFact[] = [];
  private count = 0;
  private countAtStart = 0;
  private readonly countAtMove = new Map<number, number>();

  /** Only as many of the entries are parsed as hold those facts. */
  constructor(entries: readonly JournalEntry[], migrations: Migrations) {
    const last: Pick<JournalEntry, 'input' | 'refusal' | 'facts'>[] = [];
    for (let at = entries.length - 1, found = 0; at >= 0 && found < REMEMBERED_FACTS; at--) {
      const { input, refusal, version, facts } = entries[at] as JournalEntry;
      last.push({
        input,
        refusal,
        facts: facts.map((one) => ({
          ...one,
          fact: migrated(migrations, version, 'fact', one.fact),
        })),
      });
      found += facts.length;
    }
    for (const entry of last.reverse()) this.add(entry);
  }

  add({ input, refusal, facts }: Pick<JournalEntry, 'input' | 'refusal' | 'facts'>): void {
    if (facts.length > 0) this.all = this.all.concat(facts).slice(-REMEMBERED_FACTS);
    this.count += facts.length;
    if (input.kind === 'request' && facts.length > 0) this.countAtStart = this.count;
    if (!refusal && hasCommandId(input)) this.countAtMove.set(input.seat, this.count);
  }

  sinceMoveOf(seat: number): AddressedFact[] {
    const since = this.count - (this.countAtMove.get(seat) ?? this.countAtStart);
    return since > 0 ? this.all.slice(-since) : [];
  }
}
