import { refusalText } from '#client/app/refusals.ts';
import type { Verdict } from '#shared/virus/legality/refusals.ts';

/** The client's own judgement, worded as the server's answer would be. */
export function reasonOf(verdict: Verdict): string | undefined {
  return verdict && refusalText(verdict);
}
