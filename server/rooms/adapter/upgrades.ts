import type { IncomingMessage } from 'node:http';
import type { VerifyClientCallbackAsync } from 'ws';
import type { Background } from '#server/background.ts';
import { isSameOrigin, isSameSite } from '#server/http/origin.ts';
import { TABLE_REFUSALS } from '#shared/table/refusals.ts';

export interface UpgradeRules {
  basePath: string;
  /** The nodes' sockets are not on the origin of the site's pages. */
  socketsApart: boolean;
}

/** The status that turns away a request for a socket, if any does. */
function refusalOf(
  { url = '', headers }: IncomingMessage,
  { basePath, socketsApart }: UpgradeRules,
): number | undefined {
  if (!url.startsWith(`${basePath}/`)) return 404;
  // Without a session Colyseus would open an echo service.
  if (!new URL(`ws://server${url}`).searchParams.get('sessionId')) return 404;
  const isWelcome = socketsApart ? isSameSite : isSameOrigin;
  return isWelcome(headers) ? undefined : 403;
}

/**
 * This is for `ws` to call. Colyseus has a hook for it too, but parses the address before calling
 * that, and ends the process on one that is not a path.
 */
export function verifyUpgrades(
  rules: UpgradeRules & { background: Background },
): VerifyClientCallbackAsync {
  return ({ req }, answer) => {
    const status = refusalOf(req, rules);
    if (status === undefined) rules.background.turn('sockets').then(() => answer(true));
    else answer(false, status, status === 403 ? TABLE_REFUSALS.otherOrigin : undefined);
  };
}
