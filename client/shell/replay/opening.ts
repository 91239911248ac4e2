import type { Replay } from '#shared/table/replay.ts';
import { REPLAY_LIMITS, ReplayFault, readReplay } from '#shared/table/replay-reader.ts';
import { manifestOf } from '../catalogue.tsx';
import { messageOf } from '../connection/api.ts';
import type { Catalogue } from '../game-client.ts';
import { type LoadedGame, loadGame } from '../loaded-game.tsx';
import { Playback } from './playback.ts';
import { replayFaultWords } from './words.ts';

export interface Opened {
  game: LoadedGame;
  playback: Playback;
}

export async function openReplay(catalogue: Catalogue, replay: Replay): Promise<Opened> {
  const manifest = manifestOf(catalogue, replay.game);
  if (!manifest) throw new ReplayFault('unknownGame', replay.game);
  const game = await loadGame(manifest);
  try {
    return { game, playback: new Playback(replay, game.replay) };
  } catch (error) {
    throw error instanceof ReplayFault ? error : new ReplayFault('unplayable', 'steps');
  }
}

/** The file stays on this device. A `FileReader` tells its encoding by its byte-order mark. */
export async function replayIn(file: File): Promise<Replay> {
  if (file.size > REPLAY_LIMITS.megabytes * 1e6)
    throw new ReplayFault('tooLarge', String(REPLAY_LIMITS.megabytes));
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    Object.assign(reader, { onload: resolve, onerror: reject }).readAsText(file);
  });
  return readReplay(String(reader.result));
}

export function problemOf(error: unknown): string {
  return error instanceof ReplayFault
    ? replayFaultWords[error.code](error.detail)
    : messageOf(error);
}
