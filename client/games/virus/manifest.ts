import biohazard from 'game-icons:biohazard';
import type { GameManifest } from '#client/shell/game-client.ts';
import { joined } from '#client/shell/game-client.ts';
import { HEROES } from './heroes/heroes.ts';
import { manifestWords } from './manifest-words.ts';
import picture from './picture.jpg';
import styles from './styles.css';
import { usualOrders } from './turn/usual-orders.ts';

export const virusManifest: GameManifest = {
  id: 'virus',
  words: manifestWords,
  icon: biohazard,
  picture,
  avatars: () => HEROES,
  describe: manifestWords.describe,
  soloOptions: () => ({ quickPlay: usualOrders.peek().quickPlay }),
  training: { options: { training: true, clockFactor: 2 }, detail: manifestWords.training },
  styles,
  manual: () => joined(import('../../../docs/how-to-play.md'), import('../../../docs/rules.md')),
  load: async () => (await import('./index.ts')).virusClient,
};
