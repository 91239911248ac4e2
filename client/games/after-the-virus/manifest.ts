import icon from 'game-icons:poker-hand';
import { type GameManifest, joined } from '#client/shell/game-client.ts';
import { winsOf } from '#client/shell/player/player.ts';
import { firstUnwon } from '#shared/games/after-the-virus/missions/campaign.ts';
import type { AfterTheVirusOptions } from '#shared/games/after-the-virus/options.ts';
import { GAME } from './id.ts';
import { manifestWords } from './manifest-words.ts';
import picture from './picture.jpg';
import { AVATARS } from './players/avatars.ts';
import styles from './styles.css';

async function soloOptions(): Promise<AfterTheVirusOptions> {
  return { mission: firstUnwon(await winsOf(GAME)) ?? '1A', difficulty: 'normal', undo: false };
}

export const afterTheVirusManifest: GameManifest = {
  id: GAME,
  words: manifestWords,
  icon,
  picture,
  avatars: () => AVATARS,
  describe: manifestWords.describe,
  soloOptions,
  training: { options: { difficulty: 'easier', undo: true }, detail: manifestWords.training },
  styles,
  manual: () =>
    joined(
      import('../../../docs/how-to-play-after-the-virus.md'),
      import('../../../docs/after-the-virus.md'),
    ),
  load: async () => (await import('./index.ts')).afterTheVirusClient,
};
