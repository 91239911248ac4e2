import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { words } from '#client/wording/shell.ts';
import { required } from '#shared/lists.ts';
import type { Listing } from '#shared/table/listing.ts';
import type { Replay } from '#shared/table/replay.ts';
import { ApiError, callApi } from '../api.ts';
import { useCatalogue } from '../catalogue.tsx';
import { Button } from '../controls.tsx';
import { Playback } from '../playback.ts';
import { goTo } from '../router.ts';
import { RulesSheet } from '../table/menu.tsx';
import { useLoaded } from '../use-loaded.ts';
import { usePolled } from '../use-polled.ts';
import { Unopened } from './invitation.tsx';
import { Loading, Notice } from './notice.tsx';

const FASTEST = 8;

function Controls({ playback }: { playback: Playback }): JSX.Element {
  const [position, playing, speed] = [
    playback.position.value,
    playback.playing.value,
    playback.speed.value,
  ];
  const faster = (): void => {
    playback.speed.value = speed < FASTEST ? speed * 2 : 1;
  };
  useEffect(() => {
    playback.setPlaying(true);
    return () => playback.setPlaying(false);
  }, [playback]);
  return (
    <nav class="row playback" aria-label={words.replay.title}>
      <Button class="primary" onClick={() => playback.setPlaying(!playing)}>
        {playing ? words.replay.pause : words.replay.play}
      </Button>
      <Button class="square" label={words.replay.back} onClick={() => playback.seek(position - 1)}>
        ‹
      </Button>
      <Button class="square" label={words.replay.on} onClick={() => playback.seek(position + 1)}>
        ›
      </Button>
      <input
        class="grow"
        type="range"
        aria-label={words.replay.position}
        max={playback.last}
        value={position}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <Button label={words.replay.speed(speed)} onClick={faster}>
        {words.replay.times(speed)}
      </Button>
    </nav>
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
  const { games } = useCatalogue();
  const { value, error } = useLoaded(async () => {
    const replay = await callApi<Replay>(`tables/${id}/replay`);
    const game = await required(games[replay.game], 'game').load();
    return { game, playback: new Playback(id, replay, game.boardOf) };
  }, id);
  if (error instanceof ApiError && error.code === 'notEnded') return <NotEnded id={id} />;
  if (!value) return error ? <Unopened error={error} /> : <Loading />;
  return (
    <div class="replay">
      <value.game.Screen feed={value.playback} />
      <Controls playback={value.playback} />
      <RulesSheet />
    </div>
  );
}
