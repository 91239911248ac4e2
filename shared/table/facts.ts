/** Everyone, spectators included, or only these seats. */
export type Audience = 'everyone' | readonly number[];

export interface AddressedFact {
  fact: unknown;
  audience: Audience;
}

export function factsFor(facts: readonly AddressedFact[], seat: number | undefined): unknown[] {
  return facts
    .filter(({ audience }) => audience === 'everyone' || audience.some((one) => one === seat))
    .map(({ fact }) => fact);
}
