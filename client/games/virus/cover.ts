import biohazard from 'game-icons:biohazard';
import type { GameCover } from '#client/app/game-client.ts';
import { cover } from '#client/wording/virus/cover.ts';
import { HEROES } from './heroes.ts';
import styles from './styles.css';

export const virusCover: GameCover = {
  id: 'virus',
  words: cover,
  icon: biohazard,
  avatars: () => HEROES,
  describe: cover.describe,
  training: { options: { training: true, clockFactor: 2 }, detail: cover.training },
  styles,
  manual: async () => (await import('../../../docs/rules.md')).default,
  load: async () => (await import('./index.ts')).virusClient,
};
