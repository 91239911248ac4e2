import type { RequestHandler } from 'express';
import { tableRefusal } from '#server/table/refusals.ts';
import { HttpError } from './errors.ts';

type Header = string | null | undefined;

/** A browser always says which page sent a request or opened a socket. Other programs need not. */
export function isSameOrigin(origin: Header, host: Header): boolean {
  return !origin || (URL.canParse(origin) && new URL(origin).host === host);
}

export const sameOriginOnly: RequestHandler = (request, _response, next) => {
  if (!isSameOrigin(request.get('origin'), request.get('host')))
    throw new HttpError(403, tableRefusal('otherOrigin'));
  next();
};
