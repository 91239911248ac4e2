import type { IncomingHttpHeaders } from 'node:http';
import type { RequestHandler } from 'express';
import { tableRefusal } from '#shared/table/refusals.ts';
import { HttpError } from './errors.ts';

/**
 * A browser always says which page sent a request or opened a socket. Other programs need not.
 * `Host` has no scheme, so it is read with the page's, unless a proxy says that HTTPS was used.
 */
export function isSameOrigin({ origin, host, ...headers }: IncomingHttpHeaders): boolean {
  if (!origin) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  const site = `${headers['x-forwarded-proto'] === 'https' ? 'https:' : page.protocol}//${host}`;
  return URL.canParse(site) && new URL(site).href === `${page.origin}/`;
}

export const sameOriginOnly: RequestHandler = (request, _response, next) => {
  if (!isSameOrigin(request.headers)) throw new HttpError(403, tableRefusal('otherOrigin'));
  next();
};

/** For a node whose sockets are on another port than its pages, or on a name under theirs. */
export function isSameSite({ origin, host }: IncomingHttpHeaders): boolean {
  if (!origin) return true;
  if (!URL.canParse(origin) || !URL.canParse(`http://${host}`)) return false;
  return `.${new URL(`http://${host}`).hostname}`.endsWith(`.${new URL(origin).hostname}`);
}

/** The sockets that `isSameSite` lets a page open, as sources of a content security policy. */
export function sameSiteSockets(host: string | undefined): string {
  const name = /^([\w.-]+)(:\d+)?$/.exec(host ?? '')?.[1];
  const hosts = name ? [name, `*.${name}`] : [];
  return hosts.map((one) => `ws://${one}:* wss://${one}:*`).join(' ');
}
