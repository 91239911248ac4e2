import type { ComponentChildren, JSX } from 'preact';
import { addressOf } from '../router.ts';

/** A small page of its own: a form, a lobby or a piece of bad news. */
export function Notice({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <main class="notice">
      <div class="panel stack">
        <h1>{title}</h1>
        {children}
        <a href={addressOf('')}>Front page</a>
      </div>
    </main>
  );
}

export function Loading(): JSX.Element {
  return (
    <main class="notice">
      <p class="muted">Unlocking the lab…</p>
    </main>
  );
}
