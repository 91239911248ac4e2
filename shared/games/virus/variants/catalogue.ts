import type { Board } from '../board.ts';
import type { VirusOptions } from '../options.ts';

/** The variants that are a plain switch among the options, under the same name. */
export const SWITCHES = [
  'noRealTime',
  'continuousLife',
  'bestPlayer',
  'legend',
  'reboot',
  'saveTheChild',
  'captive',
  'teleport',
  'smokeBombs',
  'resolution',
  'morbo',
  'multicolour',
  'rotating',
] as const;
export type Switch = (typeof SWITCHES)[number];

export type VariantName = Switch | 'playAsBoss' | 'skillDraft' | 'skillAuction' | 'training';

export function variantsOf(options: VirusOptions): VariantName[] {
  const others: [VariantName, boolean][] = [
    ['playAsBoss', options.bossPlayers > 0],
    ['skillDraft', options.skills === 'draft'],
    ['skillAuction', options.skills === 'auction'],
    ['training', options.training],
  ];
  return [
    ...SWITCHES.filter((name) => options[name]),
    ...others.flatMap(([name, isOn]) => (isOn ? [name] : [])),
  ];
}

export function isInPlay(board: Board, variant: VariantName): boolean {
  return board.variants.includes(variant);
}

/** V-1: each makes the game one step harder. */
export function addOnsOf({ spy, legend, bossPlayers }: VirusOptions): number {
  return Number(spy) + Number(legend) + Number(bossPlayers > 0);
}
