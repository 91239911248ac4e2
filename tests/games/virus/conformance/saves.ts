import { MIGRATIONS } from '#shared/games/virus/migrations.ts';
import type { Saves } from '#tests/conformance/saves.ts';
import { playUntil } from '../support/lockstep.ts';

const until = (reached) => (players, wall) => playUntil(players, wall, reached);

export const virusSaves: Saves = {
  migrations: MIGRATIONS,
  guests: ['Grace', 'Alan'],
  modes: {
    'co-op': {},
    spy: { spy: true },
    variants: {
      bossPlayers: 1,
      skills: 'draft',
      legend: true,
      saveTheChild: true,
      teleport: true,
      morbo: true,
    },
  },
  moments: {
    'mid-clock': until(
      ({ turn, rounds }) =>
        turn > 1 && Object.values(rounds).some((round) => round.joinUntil === undefined),
    ),
    'mid-prompt': until(
      ({ turn, awaited }) => turn > 1 && awaited.some(({ kind }) => kind === 'shop'),
    ),
    ended: until(({ ending }) => ending),
  },
  playOn: until(({ ending }) => ending),
  replay: { file: 'replay.json', table: 'spy ended' },
};
