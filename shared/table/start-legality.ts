import type { KnownDeal } from './state.ts';

/** How many can sit down. A deal that is played again has the seats that it had the first time. */
export function placesAt({ seatLimit, deal }: { seatLimit: number; deal?: KnownDeal }): number {
  return deal?.seats ?? seatLimit;
}

/** What the table itself has against a start with so many seats taken, as a refusal's code. */
export function whyTableCannotStart(
  { opponents, deal }: { opponents: number; deal?: KnownDeal },
  seats: number,
): 'dealNeedsSeats' | 'oneSided' | undefined {
  if (seats < (deal?.seats ?? 0)) return 'dealNeedsSeats';
  return seats <= opponents ? 'oneSided' : undefined;
}
