import * as z from 'zod/mini';
import type { Refusal } from '#shared/table/answer.ts';
import { MISSION_IDS, MISSIONS } from './content/missions.ts';
import { refusal } from './refusals.ts';

export const MOST_SEATS = 4;
export const TEAMS = 2;

export const necroVirusOptions = z.strictObject({
  mission: z._default(z.enum(MISSION_IDS, `must be one of ${MISSION_IDS.join(', ')}`), 'relay'),
  /** NV-6 */
  scatter: z._default(z.boolean('must be true or false'), true),
  /** NV-68 */
  reentry: z._default(z.boolean('must be true or false'), false),
});

export type NecroVirusOptions = z.infer<typeof necroVirusOptions>;

export function whyCannotStart({ mission }: NecroVirusOptions, seats: number): Refusal | undefined {
  const { players } = MISSIONS[mission];
  if (players.includes(seats)) return undefined;
  return refusal(
    seats < Math.min(...players)
      ? 'needsRival'
      : seats > Math.max(...players)
        ? 'forTwo'
        : 'needsEvenTeams',
  );
}
