import { listed, noteList } from '#client/kit/grammar.ts';
import type { Board, Survivor } from '#shared/games/necro-virus/board.ts';
import type { Attack } from '#shared/games/necro-virus/combat/attacks.ts';
import {
  costOfAttack,
  oddsOf,
  shotOf,
  weaponsOf,
} from '#shared/games/necro-virus/combat/attacks.ts';
import { MECHANIC_BONUS } from '#shared/games/necro-virus/content/survivors.ts';
import { figuresAt, isSurvivor, vehicleAt } from '#shared/games/necro-virus/figures.ts';
import { fixedCostOf } from '#shared/games/necro-virus/legality.ts';
import { isObstructed } from '#shared/games/necro-virus/map/town.ts';
import { activationOf } from '#shared/games/necro-virus/survivors/activation.ts';
import { chanceOf } from '#shared/games/necro-virus/survivors/detection.ts';
import { pursuersAt } from '#shared/games/necro-virus/survivors/steps.ts';
import { COSTS, DIE } from '#shared/games/necro-virus/vocabulary.ts';
import { count } from '#shared/lists.ts';
import { figureName, percent, resourceList, tiles, weaponName, zombies } from '../nouns.ts';
import type { Plan } from './plans.ts';
import { type Prospect, prospectAfter } from './prospects.ts';

type Label = [title: string, detail: string];

const points = (many: number): string => `${many} AP`;

function leavingText(
  board: Board,
  survivor: Survivor,
  distractors: readonly string[] = [],
  later = 0,
): string | false {
  const [distractor] = distractors;
  const attacks = later + (distractor ? 0 : pursuersAt(board, survivor, survivor.tile).length);
  return (
    noteList([
      distractor && `${figureName(distractor)} stays to distract`,
      attacks > 0 && `flees ${zombies(attacks)}`,
    ]) || false
  );
}

function attackLabel(board: Board, survivor: Survivor, attack: Attack, isLegal: boolean): Label {
  const shot = shotOf(board, survivor, attack);
  const [{ weapon, target }, { kill, prone }] = [shot, oddsOf(survivor, shot)];
  const whom = isSurvivor(target)
    ? ` on ${figureName(target.id)}`
    : target.prone
      ? ' on a prone zombie'
      : '';
  const odds =
    shot.blocker === undefined
      ? `Kill ${percent(kill)}${target.prone ? '' : `, down ${percent(prone)}`}`
      : 'No line of sight: it misses';
  const cost = weapon.cost > 0 && `${weapon.cost} ${attack.mounted ? 'Munitions' : 'Ammo'}`;
  if (!isLegal) return [`Attack${whom}`, ''];
  return [
    `${attack.aim ? 'Aimed ' : ''}${weaponName(weapon.name)}${whom}`,
    noteList([odds, points(costOfAttack(attack)), cost, weapon.noisy ? 'noisy' : 'quiet']),
  ];
}

function driveLabel(board: Board, survivor: Survivor, path: readonly number[]): Label {
  const struck = path.flatMap((tile) => (tile === survivor.tile ? [] : figuresAt(board, tile)));
  const [card, rough] = [
    vehicleAt(board, survivor.tile)?.card,
    count(path, (tile) => isObstructed(board.town, tile)),
  ];
  const people = struck.filter(isSurvivor);
  const dead = struck.length - people.length;
  const breaksOn =
    (card?.breaksOn ?? 0) - (survivor.card.skill === 'mechanic' ? MECHANIC_BONUS : 0);
  const detail = noteList([
    activationOf(board, survivor).driving > 0
      ? 'Paid for'
      : `${points(COSTS.drive)}, ${card?.fuel} Fuel`,
    struck.length > 0 &&
      `rams ${listed([...people.map(({ id }) => figureName(id)), ...(dead > 0 ? [zombies(dead)] : [])])}, killing ${percent((card?.killsOn ?? 0) / DIE)}`,
    rough > 0 && `${percent(1 - chanceOf(breaksOn + 1) ** rough)} to break down`,
  ]);
  return [`Drive ${tiles(path.length)}`, detail];
}

export function labelOf(board: Board, survivor: Survivor, plan: Plan): Label {
  const { action, route, isPartial, whyNot } = plan;
  const cost = points(fixedCostOf(action));
  switch (action.type) {
    case 'move': {
      if (!route) return ['Move', ''];
      const verb = isPartial ? 'Head that way' : route.sneak.length > 0 ? 'Sneak' : 'Move';
      const later = route.attacks - pursuersAt(board, survivor, survivor.tile).length;
      return [
        verb,
        noteList([
          points(route.cost),
          `${percent(prospectAfter(board, survivor, plan)?.detected ?? 0)} seen`,
          leavingText(board, survivor, action.distractors, later),
        ]),
      ];
    }
    case 'attack':
      return attackLabel(board, survivor, action, !whyNot);
    case 'drive':
      return driveLabel(board, survivor, action.path);
    case 'board':
    case 'debark':
      return [
        action.type === 'board' ? 'Get in' : 'Get out',
        noteList([cost, leavingText(board, survivor, action.distractors)]),
      ];
    case 'declare':
      return [
        `Go after ${figureName(action.rival)}`,
        'Needed before you can attack them. A roll may pick your route',
      ];
    case 'scrounge': {
      const pocket = board.pockets.find(({ tile }) => tile === action.pocket);
      return ['Scrounge', pocket ? resourceList(pocket.chits) : 'The cargo'];
    }
    case 'work':
      return [board.mission === 'turf' ? 'Claim this tile' : 'Work the relay', `${cost} · noisy`];
    case 'repair':
      return [
        `Repair the ${weaponName(weaponsOf(board, survivor, action.mounted).weapons[action.weapon]?.name ?? '')}`,
        cost,
      ];
    case 'stand':
      return ['Stand up', cost];
    case 'rest':
      return ['Finish', ''];
  }
}

export const planWords = {
  points,
  prospect: ({ detected, hunters, biters }: Prospect): string => {
    if (detected === 0) return 'Stopping here stays undetected.';
    const coming =
      hunters.length === 0
        ? 'No zombie is in range.'
        : `Then ${zombies(hunters.length)} would come, and ${biters || 'none'} could attack.`;
    return `${detected === 1 ? 'Detected' : `${percent(detected)} to be detected`} on stopping here. ${coming}`;
  },
  routeTag: (cost: number, detected: number) => `${points(cost)} · ${percent(detected)} seen`,
  oddsTag: (kill: number) => `${percent(kill)} kill`,
  blocked: 'Blocked',
  switchTo: (id: string) => `Play ${figureName(id)}`,
  cancel: 'Cancel',
  rash: { attack: 'It is sure to miss.', drive: 'It runs over one of your side.' },
  watching: 'You are only watching.',
};
