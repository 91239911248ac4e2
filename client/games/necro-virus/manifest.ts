import icon from 'game-icons:dice-twenty-faces-twenty';
import type { GameManifest } from '#client/shell/game-client.ts';
import { joined } from '#client/shell/game-client.ts';
import type { NecroVirusOptions } from '#shared/games/necro-virus/options.ts';
import { GAME } from './id.ts';
import { manifestWords } from './manifest-words.ts';
import picture from './picture.jpg';
import { AVATARS, IN_TEAMS } from './players/avatars.ts';
import styles from './styles.css';

export const necroVirusManifest: GameManifest = {
  id: GAME,
  words: manifestWords,
  icon,
  picture,
  avatars: ({ mission }: NecroVirusOptions) => (mission === 'turf' ? IN_TEAMS : AVATARS),
  describe: manifestWords.describe,
  training: { options: { mission: 'lesson' }, detail: manifestWords.training },
  styles,
  manual: () =>
    joined(
      import('../../../docs/how-to-play-necro-virus.md'),
      import('../../../docs/necro-virus.md'),
    ),
  load: async () => (await import('./index.ts')).necroVirusClient,
};
