import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { NodeUnreachable } from '#server/site/nodes.ts';
import { UnreadableSave } from '#server/table/journal/store.ts';
import { OwnedElsewhere } from '#server/table/lifecycle/ownership.ts';
import { ServerFull } from '#server/table/lifecycle/tables.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { type TABLE_REFUSALS, tableRefusal } from '#shared/table/refusals.ts';

export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly refusal: Refusal,
  ) {
    super(refusal.message);
  }
}

/** Its code was right once, so asking for it is no guess. */
export class Deleted extends HttpError {
  constructor(code: 'unknownTable' | 'unknownGroup') {
    super(404, tableRefusal(code));
  }
}

const STATUSES: Record<string, number> = {
  wrongToken: 401,
  seatReissued: 401,
  notHost: 403,
  noSpectators: 403,
  blocked: 403,
  invitationReplaced: 403,
  unknownSeatCode: 404,
  storedTooMuch: 429,
  storeDown: 503,
  fault: 503,
};

/** What a table has refused, with the status that fits it. */
export function refusedByTable(refusal: Refusal): HttpError {
  return new HttpError(STATUSES[refusal.code] ?? 409, refusal);
}

export function refused(status: number, code: keyof typeof TABLE_REFUSALS): HttpError {
  return new HttpError(status, tableRefusal(code));
}

export function httpError(status: number, code: string, message: string): HttpError {
  return new HttpError(status, { code, message });
}

/** Express and its body parser mark the faults that are the client's with a 4xx status. */
function clientFault(error: unknown): HttpError | undefined {
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 0;
  if (status === 413) return new HttpError(413, tableRefusal('tooLarge'));
  if (status < 400 || status >= 500) return undefined;
  if (error instanceof SyntaxError) return httpError(400, 'badJson', 'The body is not valid JSON.');
  return httpError(status, 'badRequest', 'The request could not be read.');
}

function known(error: unknown): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (error instanceof ServerFull) return new HttpError(503, tableRefusal('serverFull'));
  if (error instanceof NodeUnreachable) return new HttpError(503, tableRefusal(error.code));
  if (error instanceof OwnedElsewhere) return new HttpError(503, tableRefusal('moving'));
  if (error instanceof UnreadableSave) return new HttpError(409, tableRefusal(error.code));
  return clientFault(error);
}

/** Every error leaves as `{error: {code, message}}`. */
export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: unknown, _request, response, _next) => {
    const answer = known(error);
    if (!answer) log.error({ err: error }, 'request failed');
    if (error instanceof UnreadableSave)
      log.error({ table: error.table, cause: error.message }, error.code);
    const { status, refusal } = answer ?? new HttpError(503, tableRefusal('unavailable'));
    response.status(status).json({ error: { code: refusal.code, message: refusal.message } });
  };
}
