import { isolated } from '#client/kit/grammar.ts';
import type { AttackResult, BiteResult, Fact, Loss } from '#shared/games/necro-virus/facts.ts';
import { missionWords, SCROUNGE_NAMES } from '../missions/words.ts';
import type { NameOf } from '../model.ts';
import { amountOf, figureName, resourceList, vehicleName, weaponName } from '../nouns.ts';
import { CALL_WORDS } from '../players/words.ts';

const HITS: Record<AttackResult, string> = {
  blocked: 'but has no line of sight',
  jam: 'and it jams',
  miss: 'and misses',
  prone: 'and knocks it down',
  kill: 'and kills',
};
const BITTEN: Record<BiteResult, string> = {
  miss: 'misses',
  prone: 'knocks down',
  bitten: 'bites',
  turned: 'overwhelms',
};
const LOSSES: Record<Loss, string> = {
  killed: 'is killed',
  starved: 'starves',
  turned: 'turns into a zombie',
  resigned: 'leaves the town',
};
const JOLTS = {
  breakdown: 'breaks down',
  burn: 'burns 1 Fuel',
  stall: 'stalls for want of Fuel',
  fine: 'gets through',
};
const DEEDS = {
  stood: 'stands up',
  repaired: 'clears a jam',
  worked: 'works the mission tile',
  distracted: 'stays to distract the zombies',
  boarded: 'gets in',
  declined: 'is sent away',
};

function sentenceOf(fact: Fact, nameOf: NameOf): string | undefined {
  const who =
    'survivor' in fact
      ? figureName(fact.survivor)
      : 'seat' in fact
        ? isolated(nameOf(fact.seat))
        : '';
  switch (fact.type) {
    case 'roundBegan':
      return `Round ${fact.round}`;
    case 'event':
      return missionWords.event(fact.card);
    case 'joined':
      return `${who} joins ${isolated(nameOf(fact.seat))}.`;
    case 'sensed':
      return fact.detected === fact.was
        ? undefined
        : `${who} ${fact.detected ? 'is detected' : 'is no longer detected'}.`;
    case 'declared':
      return `${who} goes after ${figureName(fact.rival)}${fact.route ? `, by the ${fact.route} way` : ''}.`;
    case 'attacked':
      return `${who} attacks ${figureName(fact.target)} with the ${weaponName(fact.weapon)}, ${HITS[fact.result]}.`;
    case 'bit':
      return `A zombie ${BITTEN[fact.result]} ${who}.`;
    case 'infection':
      return `${who} ${fact.turns ? 'gives in to' : 'holds out against'} the bite.`;
    case 'rammed':
      return `The vehicle ${fact.killed ? 'crushes' : 'throws'} ${figureName(fact.figure)}.`;
    case 'jolted':
      return `The ${vehicleName(fact.vehicle)} ${JOLTS[fact.result]}.`;
    case 'lost':
      return `${who} ${LOSSES[fact.cause]}.`;
    case 'scrounged':
      return `${who} scrounges: ${SCROUNGE_NAMES[fact.card]}.`;
    case 'gained':
      return `${who} gains ${resourceList(fact.resources)}.`;
    case 'ate':
      return `${who} pays ${amountOf('rations', fact.resources.length)}.`;
    case 'found':
      return `${who} finds the ${vehicleName(fact.vehicle)}.`;
    case 'sealed':
      return `${who} seals a room.`;
    case 'reset':
      return `${who} restocks a pocket.`;
    case 'undone':
      return `${who} takes that back.`;
    case 'resigned':
      return `${who} resigns.`;
    case 'called':
      return `${who} calls “${CALL_WORDS[fact.call]}”`;
    case 'conceded':
      return `${who} ${fact.conceding ? 'would give up' : 'will play on'}.`;
    case 'ended':
      return 'The mission is over.';
    case 'stood':
    case 'repaired':
    case 'worked':
    case 'distracted':
    case 'boarded':
    case 'declined':
      return `${who} ${DEEDS[fact.type]}.`;
    default:
      return undefined;
  }
}

/** Nothing for what the map shows well enough, such as a step. */
export function lineOf(fact: Fact, nameOf: NameOf): string | undefined {
  const sentence = sentenceOf(fact, nameOf);
  if (!sentence || !('roll' in fact) || !fact.roll) return sentence;
  return `${sentence} (${fact.roll}${fact.type === 'sensed' ? `, needing ${fact.needed}` : ''})`;
}
