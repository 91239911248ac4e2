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

export function goTo(page: string): void {
  history.pushState(null, '', addressOf(page));
  path.value = currentPath();
}
