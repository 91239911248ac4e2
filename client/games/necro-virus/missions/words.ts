import { noteList } from '#client/kit/grammar.ts';
import type { EventCard, ScroungeCard } from '#shared/games/necro-virus/content/decks.ts';
import type { Mission, MissionId, Mode } from '#shared/games/necro-virus/content/missions.ts';
import type { GoalPart } from '#shared/games/necro-virus/missions/goals.ts';
import { RIDERS_AT_THE_EXIT } from '#shared/games/necro-virus/missions/goals.ts';
import { counted } from '../nouns.ts';

export const BRIEFINGS: Record<MissionId, string> = {
  lesson:
    'The lanes are quiet, and the larder is bare. Fill your bags without being seen, and be in the Cathedral before the bell.',
  beginning:
    'You wake alone in a town full of the dead, and you are not the only one. Find others, and bring them to the Cathedral by the last round.',
  relay:
    'The army’s cordon has cut the town into pieces, and its relay masts are down. Wake enough of them to call for help, then reach the depot inside the wire.',
  convoy:
    'There is one road out, and it is too long to walk. Open a crate for a vehicle, siphon all the Fuel you can, and make for the north exit.',
  airdrop:
    'The planes have come back, and drop their crates wherever they like. There will not be enough for everyone.',
  turf: 'Two gangs want the cordon’s gates. Plant your flag, and tear down theirs.',
};

const MODES: Record<Mode, string> = {
  cooperative: 'Co-operative',
  versus: 'Each for themselves',
  teams: 'Two teams',
};

export function goalText(mission: MissionId, quota: number, players: number): string {
  const goals: Record<MissionId, string> = {
    lesson: `Empty ${quota} pockets, and end a round with everyone in the marked building.`,
    beginning:
      'Score 1 a resource, 2 a kill, 5 a Survivor in the Cathedral, and 10 more for four there.',
    relay: `Work ${quota} relays, and end a round with ${counted('Survivor')(players)} in the marked building.`,
    convoy: `End a round with ${quota} Fuel, and a vehicle with ${RIDERS_AT_THE_EXIT} riders on the exit.`,
    airdrop: 'Score 1 a resource, 2 a kill, 5 a living Survivor, and 5 a cargo marker.',
    turf: 'Work a flag to claim it. Each scores 1 a round for the team that holds it.',
  };
  return goals[mission];
}

export const EVENT_WORDS: Record<EventCard, [name: string, text: string]> = {
  zombie: ['Zombie', 'Each player places a zombie.'],
  zombies: ['Zombies', 'Each player places two zombies.'],
  wander: ['Zombies Wander', 'Crowds of zombies spread out.'],
  rations: ['Consume Rations', 'Each Survivor eats 1 Ration, unless alone.'],
  renew: ['Renew', 'Every empty pocket is refilled.'],
  reset: ['Reset', 'Each player restocks a full pocket.'],
  supplies: ['Supplies', 'A cargo marker lands.'],
  nothing: ['No Event', 'All is quiet.'],
};

export const SCROUNGE_NAMES: Record<ScroungeCard, string> = {
  discovery: 'Discovery',
  supplies1: 'Supplies 1',
  supplies2: 'Supplies 2',
  supplies3: 'Supplies 3',
  keepSearching: 'Keep Searching',
  zombie: 'Zombie',
  zombies: 'Zombies',
  hidden: 'Hidden',
  jackpot: 'Jackpot',
};

const PARTS: Record<GoalPart['name'], string> = {
  pockets: 'Pockets',
  everyoneIn: 'Inside',
  relays: 'Relays',
  enoughIn: 'Inside',
  fuel: 'Fuel',
  exit: 'At the exit',
};

export const missionWords = {
  title: 'Mission',
  terms: ({ mode, players, rounds }: Mission) =>
    noteList([
      MODES[mode],
      `${players.length > 2 ? `${players[0]}–${players.at(-1)}` : players.join(' or ')} players`,
      `${rounds} rounds`,
    ]),
  part: ({ name, has, wanted }: GoalPart) => `${PARTS[name]} ${has}/${wanted}`,
  event: (card: EventCard) => EVENT_WORDS[card].join(': '),
};
