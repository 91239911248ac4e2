import type { Request, RequestHandler } from 'express';
import type { Logger } from 'pino';
import proxyAddress from 'proxy-addr';

/** One proxy on this machine, or how many stand in front, or their addresses. */
export type TrustedProxies = 'local' | number | string[];

const FORWARDING_HEADERS = [
  'x-forwarded-for',
  'forwarded',
  'x-real-ip',
  'x-forwarded-host',
  'x-forwarded-proto',
];
const inLoopback = proxyAddress.compile('loopback');

function isLoopback(address: string): boolean {
  return inLoopback(address, 0);
}

/** A proxy on this machine may add no header at all, but it passes on the site's name. */
export function isForwarded(request: Request): boolean {
  if (FORWARDING_HEADERS.some((name) => request.get(name) !== undefined)) return true;
  const name = (request.hostname ?? 'localhost').replace(/^\[|\]$/g, '');
  return (
    isLoopback(request.socket.remoteAddress ?? '') && name !== 'localhost' && !isLoopback(name)
  );
}

/** The value of Express's `trust proxy`. */
export function trustSetting(
  proxies: TrustedProxies,
): number | string[] | ((address: string, hop: number) => boolean) {
  // Only the last address in the header is the proxy's own word. A visitor wrote any before it.
  return proxies === 'local' ? (address, hop) => hop === 0 && isLoopback(address) : proxies;
}

/** Everyone behind such a proxy shares one address and its limits, so the operator must be told. */
export function logUntrustedProxy(log: Logger): RequestHandler {
  let logged = false;
  return (request, _response, next) => {
    if (!logged && isForwarded(request)) {
      const hops = request.get('x-forwarded-for')?.split(',').length ?? 1;
      logged = hops > request.ips.length;
      if (logged)
        log.warn(
          { from: request.ip },
          'A request was forwarded by an address that is not trusted, or without X-Forwarded-For. If that is your proxy, all its visitors share one set of limits: have it set X-Forwarded-For, and name it in --trust-proxy. This is logged once.',
        );
    }
    next();
  };
}
