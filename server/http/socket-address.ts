/**
 * Where a node's sockets are reached. With no host it is the site's own, and then a port or a path
 * must tell the nodes apart: "/node/1", ":2568" and "one.example.com" are all addresses.
 */
export function isSocketAddress(text: string): boolean {
  return /^(?=.)([\w.-]+|\[[\da-f:]+\])?(:\d{1,5})?(\/[\w~-][\w.~-]*)*$/i.test(text);
}

export function isOnTheSitesOrigin(address: string | undefined): boolean {
  return address?.startsWith('/') === true;
}

/** In full, as a reservation gives it. The path goes under the base path, unless it is there. */
export function fullSocketAddress(address: string, siteHost: string, basePath: string): string {
  const [, given = '', path = ''] = /^([^/]*)(.*)$/.exec(address) ?? [];
  const siteName = siteHost.replace(/:\d+$/, '');
  const host = given.startsWith(':') ? siteName + given : given || siteHost;
  return `${host}${`${path}/`.startsWith(`${basePath}/`) ? '' : basePath}${path}`;
}
