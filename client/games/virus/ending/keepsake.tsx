import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { useLoaded } from '#client/shell/connection/use-loaded.ts';
import { required } from '#shared/lists.ts';
import { type Model, useModel } from '../model.ts';
import { keepsakeWords } from './words.ts';

async function makePicture(model: Model): Promise<{ address: string; file: File }> {
  const { paintLab } = await import('./lab-picture.ts');
  const canvas = paintLab(model);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  const file = new File([required(blob ?? undefined, 'picture')], keepsakeWords.fileName, {
    type: 'image/png',
  });
  return { address: canvas.toDataURL('image/jpeg', 0.7), file };
}

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
}

/** It is made beforehand, since a browser shares only in the moment of a tap. */
export function Keepsake(): JSX.Element | null {
  const model = useModel();
  const { value: picture } = useLoaded(() => makePicture(model), model);
  if (!picture) return null;
  const sharing = { files: [picture.file] };
  // A player who shuts the share sheet has done nothing wrong.
  const share = (): Promise<void> => navigator.share(sharing).catch(() => undefined);
  return (
    <>
      <img class="scene" src={picture.address} alt={keepsakeWords.picture} />
      <div class="row even">
        <Button onClick={() => save(picture.file)}>{keepsakeWords.save}</Button>
        {navigator.canShare?.(sharing) && <Button onClick={share}>{keepsakeWords.share}</Button>}
      </div>
    </>
  );
}
