import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { useManifest } from '#client/shell/catalogue.tsx';
import { playSolo } from '#client/shell/player/seats.ts';
import { required } from '#shared/lists.ts';
import { endingWords } from '../../ending/words.ts';
import { useModel } from '../../model.ts';
import { debriefingOf } from './debriefing.ts';

export function AfterTraining({ won }: { won: boolean }): JSX.Element {
  const { board, hero, feed } = useModel();
  const manifest = useManifest('virus');
  return (
    <>
      <p>{debriefingOf(board.value, required(hero.value, 'hero'), won)}</p>
      {feed.viewMode === 'playing' && (
        <Button
          class="primary"
          keys="Enter"
          onClick={() => playSolo(manifest, won ? undefined : manifest.training?.options)}
        >
          {won ? endingWords.realGame : endingWords.trainAgain}
        </Button>
      )}
    </>
  );
}
