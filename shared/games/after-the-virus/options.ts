import * as z from 'zod/mini';
import { MISSION_IDS } from './content/missions.ts';

export const MOST_SEATS = 3;

/** AV-12 */
export const DIFFICULTIES = ['easier', 'normal', 'harder'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const afterTheVirusOptions = z.strictObject({
  mission: z._default(z.enum(MISSION_IDS, 'must be a mission from 1A to 5C'), '1A'),
  difficulty: z._default(z.enum(DIFFICULTIES, 'must be easier, normal or harder'), 'normal'),
  /** AV-20 */
  undo: z._default(z.boolean('must be true or false'), false),
});
export type AfterTheVirusOptions = z.infer<typeof afterTheVirusOptions>;
