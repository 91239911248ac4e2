import type { GameClient } from '#client/app/game-client.ts';
import { OptionsForm } from './panels/options-form.tsx';
import { HeroBadge } from './panels/pictures.tsx';
import { Screen } from './screen.tsx';

export const virusClient: GameClient = { Screen, OptionsForm, SeatBadge: HeroBadge };
