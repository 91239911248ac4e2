import type { Kit } from '../kit.ts';
import { virusKit } from './virus/kit.ts';
import { zombiePlagueKit } from './zombie-plague/kit.ts';

/** By the id of their game. */
export const KITS: Record<string, Kit> = { virus: virusKit, 'zombie-plague': zombiePlagueKit };
