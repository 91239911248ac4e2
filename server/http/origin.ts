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

/** For a node whose sockets are on another port than its pages, or on a name under theirs. */
export function isSameSite(origin: Header, host: Header): boolean {
  if (!origin) return true;
  if (!URL.canParse(origin) || !URL.canParse(`http://${host}`)) return false;
  return `.${new URL(`http://${host}`).hostname}`.endsWith(`.${new URL(origin).hostname}`);
}

/** The sockets that `isSameSite` lets a page open, as sources of a content security policy. */
export function sameSiteSockets(host: Header): string {
  const name = /^([\w.-]+)(:\d+)?$/.exec(host ?? '')?.[1];
  const hosts = name ? [name, `*.${name}`] : [];
  return hosts.map((one) => `ws://${one}:* wss://${one}:*`).join(' ');
}
