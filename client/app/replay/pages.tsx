import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import type { Listing } from '#shared/table/listing.ts';
import type { Replay } from '#shared/table/replay.ts';
import { ApiError, callApi } from '../api.ts';
import { useCatalogue } from '../catalogue.tsx';
import { Button } from '../controls.tsx';
import { InGame } from '../loaded-game.tsx';
import { Unopened } from '../pages/invitation.tsx';
import { Loading, Notice } from '../pages/notice.tsx';
import { addressOf, goTo } from '../router.ts';
import { RulesSheet } from '../table/menu.tsx';
import { useLoaded } from '../use-loaded.ts';
import { usePolled } from '../use-polled.ts';
import { Controls } from './controls.tsx';
import { type Opened, openReplay, problemOf, replayIn } from './opening.ts';

function Player({ game, playback, link }: Opened & { link?: string }): JSX.Element {
  // A file can be well formed and still hold a board that no game could have.
  const [failed] = useErrorBoundary(() => playback.setPlaying(false));
  useEffect(() => {
    playback.setPlaying(true);
    return () => playback.setPlaying(false);
  }, [playback]);
  if (failed)
    return <Notice title={words.replay.notOpened}>{words.replayFaults.unplayable('steps')}</Notice>;
  return (
    <div class="replay">
      <InGame game={game}>
        <game.Screen feed={playback} />
        <Controls playback={playback} link={link} />
        <RulesSheet game={playback.replay.game} />
      </InGame>
    </div>
  );
}

function NotEnded({ id }: { id: string }): JSX.Element {
  const { value: table } = usePolled(() => callApi<Listing>(`tables/${id}/listing`));
  return (
    <Notice title={words.replay.notEnded}>
      {table?.watchable && (
        <Button class="primary" onClick={() => goTo(`t/${id}/watch`)}>
          {words.replay.watchLive}
        </Button>
      )}
      {table?.watchable === false && <p>{words.refusals.noSpectators}</p>}
    </Notice>
  );
}

export function ReplayPage({ id }: { id: string }): JSX.Element {
  const catalogue = useCatalogue();
  const { value, error } = useLoaded(async () => {
    const { watchId } = await callApi<Listing>(`tables/${id}/listing`);
    const opened = await openReplay(catalogue, await callApi<Replay>(`tables/${id}/replay`));
    return { ...opened, link: addressOf(`t/${watchId}/replay`) };
  }, id);
  if (value) return <Player {...value} />;
  if (!error) return <Loading />;
  if (!(error instanceof ApiError))
    return <Notice title={words.replay.notOpened}>{problemOf(error)}</Notice>;
  return error.code === 'notEnded' ? <NotEnded id={id} /> : <Unopened error={error} />;
}

export function ReplayFilePage(): JSX.Element {
  const catalogue = useCatalogue();
  const [file, setFile] = useState<File>();
  const { value, error } = useLoaded(
    async () => file && openReplay(catalogue, await replayIn(file)),
    file,
  );
  const pick = (input: HTMLInputElement): void => {
    setFile(input.files?.[0]);
    // Or the same file, once mended, could not be picked again.
    input.value = '';
  };
  if (value) return <Player {...value} />;
  return (
    <Notice title={words.replay.open}>
      <label class="field">
        {words.replay.pickFile}
        <input type="file" onChange={({ currentTarget }) => pick(currentTarget)} />
      </label>
      {error !== undefined && (
        <p class="costly-text" role="alert">
          {words.replay.refused(file?.name ?? '', problemOf(error))}
        </p>
      )}
    </Notice>
  );
}
