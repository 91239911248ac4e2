import { checksumOf, REPLAY_FORMAT, REPLAY_VERSION } from '#shared/table/replay.ts';

export function sealReplay(content) {
  return {
    format: REPLAY_FORMAT,
    formatVersion: REPLAY_VERSION,
    checksum: checksumOf(content),
    ...content,
  };
}
