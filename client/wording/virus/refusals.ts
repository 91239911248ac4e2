import { type RefusalCode, VIRUS_REFUSALS } from '#shared/virus/legality/refusals.ts';

/** By code. The English is the server's own, and a translation puts its table here. */
export const refusals: Record<RefusalCode, string> = VIRUS_REFUSALS;
