import { signal } from '@preact/signals';
import { perModel } from '#client/kit/model.ts';
import type { Loadout } from '#shared/games/virus/vocabulary.ts';
import type { Model } from '../model.ts';

/** What the player would throw, as far as their stock allows. */
export const chosenLoadoutOf = perModel((_: Model) => signal<Loadout>({ cube: 2, bullet: 4 }));
