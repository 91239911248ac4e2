import type { GameManifest } from '#client/shell/game-client.ts';
import { joined } from '#client/shell/game-client.ts';
import type { ZombiePlagueOptions } from '#shared/games/zombie-plague/options.ts';
import { HORDE, SURVIVORS } from './humans/avatars.ts';
import { manifestWords } from './manifest-words.ts';
import picture from './picture.jpg';
import styles from './styles.css';

/** The last of the six figures is the opposing one, when there is a zombie player. */
const WITH_HORDE = [...SURVIVORS.slice(0, 5), HORDE];

export const zombiePlagueManifest: GameManifest = {
  id: 'zombie-plague',
  words: manifestWords,
  icon: HORDE.icon,
  picture,
  avatars: ({ zombies }: ZombiePlagueOptions) => (zombies === 'player' ? WITH_HORDE : SURVIVORS),
  describe: manifestWords.describe,
  training: { options: { deck: 'easy' }, detail: manifestWords.training },
  styles,
  manual: () =>
    joined(
      import('../../../docs/how-to-play-zombie-plague.md'),
      import('../../../docs/zombie-plague.md'),
    ),
  load: async () => (await import('./index.ts')).zombiePlagueClient,
};
