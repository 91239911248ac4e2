import { words } from '#client/wording/shell.ts';
import { type Refusal, refusalsFrom } from '#shared/table/answer.ts';

const wordings = new Map(Object.entries(words.refusals));

/** A game brings the words for its own refusals when it loads. */
export function learnRefusals(byCode: Record<string, string>): void {
  for (const [code, text] of Object.entries(byCode)) wordings.set(code, text);
}

/** For what the client turns down by itself. */
export const refusal = refusalsFrom(words.refusals);

/** The server's own English serves for a code that the catalogue lacks. */
export function refusalText({ code, message }: Refusal): string {
  return wordings.get(code) ?? message;
}
