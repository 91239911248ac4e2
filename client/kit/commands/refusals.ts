import { refusalWords } from '#client/shell/connection/refusal-words.ts';
import { type Refusal, refusalsFrom } from '#shared/table/answer.ts';

let gameRefusals: Record<string, string> = {};

/** The words of the game that is on the page, for its own refusals. */
export function setGameRefusals(byCode: Record<string, string>): void {
  gameRefusals = byCode;
}

/** For what the client turns down by itself. */
export const refusal = refusalsFrom(refusalWords);

/** The server's own English serves for a code that the catalogue lacks. */
export function refusalText({ code, message }: Refusal): string {
  const wordings: Record<string, string>[] = [gameRefusals, refusalWords];
  return wordings.find((byCode) => Object.hasOwn(byCode, code))?.[code] ?? message;
}

/** For a check that the client has made itself: its result, worded as the server's would be. */
export function reasonOf(found: Refusal | undefined): string | undefined {
  return found && refusalText(found);
}
