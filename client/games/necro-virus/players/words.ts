import { clauses, isolated } from '#client/kit/grammar.ts';
import type { Survivor, SurvivorCard, Weapon } from '#shared/games/necro-virus/board.ts';
import type { Skill } from '#shared/games/necro-virus/content/survivors.ts';
import { MECHANIC_BONUS } from '#shared/games/necro-virus/content/survivors.ts';
import type { Call, Resource } from '#shared/games/necro-virus/vocabulary.ts';
import { range } from '#shared/lists.ts';
import { statusOf } from '../map/words.ts';
import { figureName } from '../nouns.ts';
export const SKILL_TEXTS: Record<Skill, string> = {
  doubleFuel: 'Fuel that they find is doubled.',
  doubleMaterial: 'Material that they find is doubled.',
  secondAttack: 'They may attack twice in a round.',
  lightStep: 'Sneaking costs them 1 AP a tile.',
  noAppetite: 'They eat no Rations.',
  mechanic: `They add ${MECHANIC_BONUS} to breakdown rolls as they drive.`,
  freeSeal: 'A room that they are in is sealed free.',
  neverJams: 'Guns that they fire never jam.',
};

export const CALL_WORDS: Record<Call, string> = {
  help: 'Help!',
  goal: 'To the goal!',
  wait: 'Wait for me.',
  truce: 'Truce?',
  thanks: 'Thanks!',
};

/** As "down/kill", for range 0 and on. */
export function weaponNumbers(
  { down, kill, bittenDown, bittenKill }: Weapon,
  bitten: boolean,
): string[] {
  return range(4).map((at) => {
    const [low, high] = bitten ? [bittenDown[at], bittenKill[at]] : [down[at], kill[at]];
    return low ? `${low}/${high}` : '–';
  });
}

export const weaponTerms = ({ cost, noisy, scope }: Weapon): string =>
  clauses([
    cost > 0 ? `costs ${cost}` : 'free',
    noisy ? 'noisy' : 'quiet',
    scope > 0 && `scope +${scope}`,
  ]);

export const playerWords = {
  title: 'Players',
  cards: 'Survivors’ cards',
  resources: {
    rations: 'Rations: when the event comes, each Survivor eats 1.',
    ammo: 'Ammo: for a Survivor’s own guns.',
    fuel: 'Fuel: for driving.',
    material: 'Material: 1 keeps zombies out of a room for a round.',
    munitions: 'Munitions: for a vehicle’s guns.',
  } satisfies Record<Resource, string>,
  score: (name: string, score: number) => `${isolated(name)}: ${score} points`,
  hunts: (name: string) => `runs the zombies on ${isolated(name)}`,
  button: 'has the button',
  resigned: 'resigned',
  conceding: 'would give up',
  out: 'No Survivors left',
  survivor: (survivor: Survivor) =>
    `${figureName(survivor.id)}: ${survivor.done ? 'finished' : `${survivor.points} AP`}, ${statusOf(survivor)}`,
  ranges: ['Down/kill at range', '0', '1', '2', '3+'],
  stealth: ({ top, bottom, turnsOn }: SurvivorCard) =>
    `Stays unseen on ${top[0]}+, and shakes off zombies outdoors on ${bottom[0]}+; 1 more for each tile moved. Bitten, turns on 1–${turnsOn}.`,
};
