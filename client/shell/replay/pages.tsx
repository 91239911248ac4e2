import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Listing } from '#shared/table/listing.ts';
import type { Replay } from '#shared/table/replay.ts';
import { useCatalogue } from '../catalogue.tsx';
import { ApiError, callApi, messageOf } from '../connection/api.ts';
import { refusalWords } from '../connection/refusal-words.ts';
import { useLoaded } from '../connection/use-loaded.ts';
import { usePolled } from '../connection/use-polled.ts';
import { InGame } from '../loaded-game.tsx';
import { Unopened } from '../pages/invitation.tsx';
import { Loading, Notice } from '../pages/notice.tsx';
import { callAsPlayer } from '../player/player.ts';
import { addressOf, goTo } from '../router.ts';
import { RulesSheet } from '../table/menu.tsx';
import { Controls } from './controls.tsx';
import { type Opened, openReplay, problemOf, replayIn } from './opening.ts';
import { replayFaultWords, replayWords } from './words.ts';

function Player({ game, playback, link }: Opened & { link?: string }): JSX.Element {
  // A file can be well formed and still hold a board that no game could have.
  const [failed] = useErrorBoundary(() => playback.setPlaying(false));
  useEffect(() => {
    playback.setPlaying(true);
    return () => playback.setPlaying(false);
  }, [playback]);
  if (failed)
    return <Notice title={replayWords.notOpened}>{replayFaultWords.unplayable('steps')}</Notice>;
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
    <Notice title={replayWords.notEnded}>
      {table?.watchable && (
        <Button class="primary" onClick={() => goTo(`t/${id}/watch`)}>
          {replayWords.watchLive}
        </Button>
      )}
      {table?.watchable === false && <p>{refusalWords.noSpectators}</p>}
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
    return <Notice title={replayWords.notOpened}>{problemOf(error)}</Notice>;
  return error.code === 'notEnded' ? <NotEnded id={id} /> : <Unopened error={error} />;
}

/** A game on the daily board. It has no link to pass on, as only those who have played may see it. */
export function DailyReplayPage({ game, entry }: { game: string; entry: string }): JSX.Element {
  const catalogue = useCatalogue();
  const { value, error } = useLoaded(
    async () => openReplay(catalogue, await callAsPlayer<Replay>(`daily/${game}/replays/${entry}`)),
    entry,
  );
  if (value) return <Player {...value} />;
  if (!error) return <Loading />;
  return (
    <Notice title={replayWords.notOpened}>
      {error instanceof ApiError ? messageOf(error) : problemOf(error)}
    </Notice>
  );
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
    <Notice title={replayWords.open}>
      <label class="field">
        {replayWords.pickFile}
        <input type="file" onChange={({ currentTarget }) => pick(currentTarget)} />
      </label>
      {error !== undefined && (
        <p class="costly-text" role="alert">
          {replayWords.refused(file?.name ?? '', problemOf(error))}
        </p>
      )}
    </Notice>
  );
}
