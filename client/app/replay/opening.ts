import { words } from '#client/wording/shell.ts';
import type { Replay } from '#shared/table/replay.ts';
import { REPLAY_LIMITS, ReplayFault, readReplay } from '#shared/table/replay-reader.ts';
import { messageOf } from '../api.ts';
import type { Catalogue, GameClient } from '../game-client.ts';
import { Playback } from './playback.ts';

export interface Opened {
  game: GameClient;
  playback: Playback;
}

export async function openReplay({ games }: Catalogue, replay: Replay): Promise<Opened> {
  const cover = Object.hasOwn(games, replay.game) ? games[replay.game] : undefined;
  if (!cover) throw new ReplayFault('unknownGame', replay.game);
  const game = await cover.load();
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
