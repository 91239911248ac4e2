import { words } from '#client/wording/shell.ts';
import { type Refusal, refusalsFrom } from '#shared/table/answer.ts';

const wordings = new Map(Object.entries(words.refusals));

/** For what the client turns down by itself. */
export const refusal = refusalsFrom(words.refusals);

/** The server's own English serves for a code that the catalogue lacks. */
export function refusalText({ code, message }: Refusal): string {
  return wordings.get(code) ?? message;
}
