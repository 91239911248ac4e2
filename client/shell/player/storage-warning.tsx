import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { pageWords } from '../pages/words.ts';
import { identified, keepsNothing } from './player.ts';

/** For every page on which a seat can be taken. */
export function StorageWarning(): JSX.Element | null {
  // If the server cannot be reached, whatever the player presses says so.
  useEffect(() => void identified().catch(() => undefined), []);
  if (!keepsNothing.value) return null;
  return (
    <p class="caution" role="alert">
      {pageWords.keepsNothing}
    </p>
  );
}
