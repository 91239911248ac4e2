import type { JSX } from 'preact';
import type { Catalogue } from '../game-client.ts';
import { addressOf } from '../router.ts';
import { useLoaded } from '../use-loaded.ts';
import { Loading } from './notice.tsx';

/** The HTML is our own manual, built into the bundle. No player's text ever goes through here. */
export function Manual({ catalogue }: { catalogue: Catalogue }): JSX.Element {
  const { value: html } = useLoaded(catalogue.manual, 'manual');
  if (!html) return <Loading />;
  return (
    <main class="manual">
      <a href={addressOf('')}>Front page</a>
      <article dangerouslySetInnerHTML={{ __html: html }} />
    </main>
  );
}
