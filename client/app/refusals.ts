import { words } from '#client/wording/shell.ts';
import { type Refusal, refusalsFrom } from '#shared/table/answer.ts';

let gameRefusals: Record<string, string> = {};

/** The words of the game that is on the page, for its own refusals. */
export function setGameRefusals(byCode: Record<string, string>): void {
  gameRefusals = byCode;
}

/** For what the client turns down by itself. */
export const refusal = refusalsFrom(words.refusals);

/** The server's own English serves for a code that the catalogue lacks. */
export function refusalText({ code, message }: Refusal): string {
  const wordings: Record<string, string>[] = [gameRefusals, words.refusals];
  return wordings.find((byCode) => Object.hasOwn(byCode, code))?.[code] ?? message;
}
