import { refusals } from './virus/refusals.ts';

export const words = { refusals };
