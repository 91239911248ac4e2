import type { JSX } from 'preact';
import { groupWords } from './words.ts';

/** It shows where it leads, as anyone who hosts a group can set it. */
export function VoiceLink({ link }: { link: string | undefined }): JSX.Element | null {
  if (!link?.startsWith('https://')) return null;
  return (
    <a class="button inviting tall" href={link} target="_blank" rel="noopener noreferrer">
      {groupWords.voice}
      <small translate={false}>
        <bdi>{new URL(link).host}</bdi>
      </small>
    </a>
  );
}
