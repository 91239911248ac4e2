import { words } from '#client/wording/shell.ts';
import type { Replay } from '#shared/table/replay.ts';
import { REPLAY_LIMITS, ReplayFault, readReplay } from '#shared/table/replay-reader.ts';
import { messageOf } from '../api.ts';
import { coverOf } from '../catalogue.tsx';
import type { Catalogue } from '../game-client.ts';
import { type LoadedGame, loadGame } from '../loaded-game.tsx';
import { Playback } from './playback.ts';

export interface Opened {
  game: LoadedGame;
  playback: Playback;
}

export async function openReplay(catalogue: Catalogue, replay: Replay): Promise<Opened> {
  const cover = coverOf(catalogue, replay.game);
  if (!cover) throw new ReplayFault('unknownGame', replay.game);
  const game = await loadGame(cover);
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
    ? words.replayFaults[error.code](error.detail)
    : messageOf(error);
}
