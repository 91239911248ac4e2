import express, { type Request, type RequestHandler } from 'express';
import * as z from 'zod/mini';
import type { $ZodType } from 'zod/v4/core';
import type { Bookmark } from '#server/players/store.ts';
import { malformed } from '#server/table/malformed.ts';
import { GROUP_NAME_LIMIT } from '#shared/table/groups.ts';
import { isNestedPast, MOST_NESTING } from '#shared/table/nesting.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { NAME_LIMIT, tidyText } from '#shared/table/text.ts';
import { LIMITS } from '../limits.ts';
import { HttpError, httpError } from './errors.ts';

/** Express would pass over a body of another type, and a player would be let in as a spectator. */
const onlyJson: RequestHandler = (request, _response, next) => {
  if (request.is('json') === false && request.get('content-length') !== '0') {
    throw httpError(415, 'notJson', 'The body must be sent as application/json.');
  }
  next();
};

const onlyShallow: RequestHandler = (request, _response, next) => {
  if (isNestedPast(MOST_NESTING, request.body)) throw new HttpError(400, tableRefusal('tooDeep'));
  next();
};

export const jsonBodies = [
  onlyJson,
  express.json({ limit: LIMITS.bodyBytes, inflate: false }),
  onlyShallow,
];

/** Parses a body or a part of one, or answers 400. One that is absent counts as empty. */
export function read<T>(
  parser: $ZodType<T>,
  value: unknown,
  code = 'badRequest',
  what = 'The request',
): T {
  const parsed = z.safeParse(parser, value ?? {});
  if (!parsed.success) throw new HttpError(400, malformed(code, what, parsed.error));
  return parsed.data;
}

export function nameFrom(typed: string): string {
  const name = tidyText(typed, NAME_LIMIT);
  if (name) return name;
  throw new HttpError(400, tableRefusal('badName'));
}

export function groupNameFrom(typed: string): string {
  const name = tidyText(typed, GROUP_NAME_LIMIT);
  if (name) return name;
  throw new HttpError(400, tableRefusal('badGroupName'));
}

const bookmark = z.object({
  before: z.optional(z.string().check(z.regex(/^\d{1,15}(\.\d{1,20})?_\w{1,32}$/))),
});

/** `?before=<endedAt>_<watchId>`, of the last game on the page before. */
export function bookmarkIn({ query }: Request): Bookmark | undefined {
  const [endedAt, watchId] = read(bookmark, query).before?.split('_') ?? [];
  return watchId ? { endedAt: Number(endedAt), watchId } : undefined;
}
