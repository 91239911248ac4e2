import biohazard from 'game-icons:biohazard';
import type { GameManifest } from '#client/shell/game-client.ts';
import { HEROES } from './heroes/heroes.ts';
import { manifestWords } from './manifest-words.ts';
import styles from './styles.css';

export const virusManifest: GameManifest = {
  id: 'virus',
  words: manifestWords,
  icon: biohazard,
  avatars: () => HEROES,
  describe: manifestWords.describe,
  training: { options: { training: true, clockFactor: 2 }, detail: manifestWords.training },
  styles,
  manual: async () => (await import('../../../docs/rules.md')).default,
  load: async () => (await import('./index.ts')).virusClient,
};
