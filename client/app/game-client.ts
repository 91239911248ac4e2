import type { ComponentType } from 'preact';
import type { Connection } from './connection.ts';

export interface OptionsFormProps {
  options: unknown;
  seats: number;
  /** Only the host is given this. */
  onChange?(options: unknown): void;
}

/** All that the shell knows about a game's client. */
export interface GameClient {
  Screen: ComponentType<{ connection: Connection }>;
  OptionsForm: ComponentType<OptionsFormProps>;
  SeatBadge: ComponentType<{ seat: number }>;
}

/** Each part is loaded only when it is needed, which keeps the front page light. */
export interface Catalogue {
  /** The game that the front page offers. */
  featured: string;
  games: Record<string, () => Promise<GameClient>>;
  manual(): Promise<string>;
}
