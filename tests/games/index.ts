import type { Kit } from '../conformance/kit.ts';
import { afterTheVirusKit } from './after-the-virus/conformance/kit.ts';
import { necroVirusKit } from './necro-virus/conformance/kit.ts';
import { virusKit } from './virus/conformance/kit.ts';
import { zombiePlagueKit } from './zombie-plague/conformance/kit.ts';

/** By the id of their game. */
export const KITS: Record<string, Kit> = {
  virus: virusKit,
  'zombie-plague': zombiePlagueKit,
  'after-the-virus': afterTheVirusKit,
  'necro-virus': necroVirusKit,
};
