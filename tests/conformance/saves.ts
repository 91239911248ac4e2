import type { Migrations } from '#shared/table/migrations.ts';
import type { ManualClock } from '#tests/support/manual-clock.ts';
import type { Player } from '#tests/support/player.ts';

type Playing = (players: Player[], wall: ManualClock) => Promise<void>;

/** What is frozen of one game. */
export interface Saves {
  migrations: Migrations;
  /** Those who sit down beside the host. */
  guests: string[];
  /** Options, by names that no other game uses. Each is frozen in its lobby and at each moment. */
  modes: Record<string, object>;
  /** How to get to each from the start. */
  moments: Record<string, Playing>;
  /** Takes a thawed table to its end. */
  playOn: Playing;
  replay: { file: string; table: string };
}
