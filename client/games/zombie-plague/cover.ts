import type { GameCover } from '#client/app/game-client.ts';
import { cover } from '#client/wording/zombie-plague/cover.ts';
import type { ZombiePlagueOptions } from '#shared/zombie-plague/options.ts';
import { HORDE, SURVIVORS } from './figures.ts';
import picture from './house.jpg';
import styles from './styles.css';

/** The last of the six figures is the opposing one, when there is a zombie player. */
const WITH_HORDE = [...SURVIVORS.slice(0, 5), HORDE];

export const zombiePlagueCover: GameCover = {
  id: 'zombie-plague',
  words: cover,
  icon: HORDE.icon,
  picture,
  avatars: ({ zombies }: ZombiePlagueOptions) => (zombies === 'player' ? WITH_HORDE : SURVIVORS),
  describe: cover.describe,
  styles,
  manual: async () => (await import('../../../docs/zombie-plague.md')).default,
  load: async () => (await import('./index.ts')).zombiePlagueClient,
};
