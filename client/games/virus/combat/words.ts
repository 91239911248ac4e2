import { isolated, sentences } from '#client/kit/grammar.ts';
import type { Creature } from '#shared/games/virus/board.ts';
import { groupName } from '../creatures/words.ts';
import type { Harm } from '../heroes/harm-words.ts';
import { harmText } from '../heroes/harm-words.ts';
import type { Offset } from '../map/place-words.ts';
import { bearing } from '../map/place-words.ts';
import { counted, phaseEnd } from '../nouns.ts';

export const fightWords = {
  title: 'Fight',
  matesTitle: 'Your team-mate’s fight',
  smokeTitle: 'In the smoke',
  smokeHelp: 'There is no combat here, and no final attack this turn. You may leave freely.',
  throw: 'Throw',
  together: 'Throw together',
  togetherHint: 'The others have 3 s to join',
  shootIn: 'Shoot into the fight',
  handOver: 'Hand over',
  offered: 'Offered',
  takeOver: 'Take over',
  offersRelief: (name: string) => `${isolated(name)} offers to take it`,
  isFighting: (name: string) => `It is fighting ${isolated(name)}`,
  join: (name: string) => `Join ${isolated(name)}’s throw`,
  throwAt: (name: string) => `Throw at ${isolated(name)}`,
  prices: (staying: Harm | false, fleeing: Harm | false, clocked: boolean) =>
    sentences([
      staying && `Stay until ${phaseEnd(clocked)}: ${harmText(staying)}.`,
      fleeing && `Flee now: ${harmText(fleeing)}.`,
    ]),
  duel: (attacker: string, target: string, damage: number, dodges: number) =>
    `${isolated(attacker)} against ${isolated(target)}: ${damage} damage, ${counted(dodges, 'dodge')} so far.`,
  damageTo: (name: string, clocked: boolean) =>
    `Damage to ${isolated(name)}, dealt at ${phaseEnd(clocked)}`,
  damage: 'damage',
  declare: (damage: number, dodges: number) =>
    `Declare ${damage} damage, ${counted(dodges, 'dodge')}`,
  aiming: (group: readonly Creature[], offset: Offset) =>
    `Aiming at ${groupName(group)}, ${bearing(offset)}`,
  hopeless: 'Throw, with no chance to kill',
  aimElsewhere: 'Tap another marked room to aim there.',
  dodgeHero: (name: string) => `Throw to dodge what ${isolated(name)} declared`,
  attackTitle: 'Attack a hero',
  noTarget: 'Nothing to aim at',
  attack: (name: string, offset: Offset) => `Attack ${isolated(name)}, ${bearing(offset)}`,
  joining: 'The others have a moment to join…',
  spending: (name: string) => `${isolated(name)} is spending the successes.`,
  throwing: (name: string) => `${isolated(name)} throws`,
};
