import { config } from 'zod/mini';
import { type $ZodError, locales } from 'zod/v4/core';
import type { Refusal } from '#shared/table/answer.ts';

// The small build of zod ships without wording; only the server has to explain bad input.
config(locales.en());

/** Says which part of some bad input is wrong, and how. */
export function malformed(code: string, what: string, error: $ZodError): Refusal {
  const [issue] = error.issues;
  const place = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  const detail = `${place}${issue?.message ?? ''}`.slice(0, 200);
  return { code, message: `${what} could not be understood (${detail}).` };
}
