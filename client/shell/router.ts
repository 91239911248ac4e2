import { signal } from '@preact/signals';

function currentPath(): string {
  const base = new URL(document.baseURI).pathname;
  return location.pathname.slice(base.length).replace(/\/$/, '');
}

/** The page's path under the server's base path, with no slash at either end. */
export const path = signal(currentPath());

addEventListener('popstate', () => {
  path.value = currentPath();
});

/** Built from the browser's own address, so that it is right behind a proxy and on a LAN. */
export function addressOf(page: string): string {
  return new URL(page, document.baseURI).href;
}

/** For a page that acts as it opens, and must not do so again on Back or a reload. */
export function replaceWith(page: string): void {
  history.replaceState(null, '', addressOf(page));
  path.value = currentPath();
}

export function goTo(page: string): void {
  history.pushState(null, '', addressOf(page));
  path.value = currentPath();
}
