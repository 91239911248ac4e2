import type { JSX } from 'preact';
import { useCatalogue } from '../catalogue.tsx';
import { addressOf } from '../router.ts';
import { useLoaded } from '../use-loaded.ts';
import { Loading } from './notice.tsx';

/** The HTML is our own manual, built into the bundle. No player's text ever goes through here. */
export function Manual(): JSX.Element {
  const { value: html } = useLoaded(useCatalogue().manual, 'manual');
  if (!html) return <Loading />;
  return (
    <main class="manual">
      <a href={addressOf('')}>Front page</a>
      <article dangerouslySetInnerHTML={{ __html: html }} />
    </main>
  );
}
