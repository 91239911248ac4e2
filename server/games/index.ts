import type { Game } from '#server/table/game.ts';
import { afterTheVirus } from './after-the-virus/game.ts';
import { necroVirus } from './necro-virus/game.ts';
import { virus } from './virus/game.ts';
import { zombiePlague } from './zombie-plague/game.ts';

/** Every game that can be played. The conformance suite runs on each of them. */
export const GAMES: readonly Game[] = [virus, zombiePlague, afterTheVirus, necroVirus];
