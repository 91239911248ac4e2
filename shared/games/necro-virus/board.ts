import { type SchemaType, schema, type ToJSON, t } from '@colyseus/schema';
import type { EventCard } from './content/decks.ts';
import type { BuildingKind } from './content/maps.ts';
import type { MissionId, Mode } from './content/missions.ts';
import type { Skill } from './content/survivors.ts';
import type { Call, Resource, Topic } from './vocabulary.ts';

// A tile is its place in map order. A figure on a vehicle's tile is inside it, and a building is a
// room for as long as a Survivor is on its tile.

export type Phase = 'setup' | 'event' | 'survivors' | 'zombies' | 'ended';
export type EndingCause = 'goal' | 'rounds' | 'wipedOut' | 'conceded';
export type PromptKind =
  | 'start'
  | 'place'
  | 'wander'
  | 'starve'
  | 'reset'
  | 'share'
  | 'throw'
  | 'supplies'
  | 'recruit'
  | 'horde'
  | 'seal'
  | 'bite';

const DepotSchema = schema({
  rations: t.int16(),
  ammo: t.int16(),
  fuel: t.int16(),
  material: t.int16(),
  munitions: t.int16(),
});

const WeaponSchema = schema({
  name: t.string(),
  /** In Ammo, or in Munitions if it is mounted. */
  cost: t.uint8(),
  scope: t.uint8(),
  noisy: t.boolean(),
  down: t.array('uint8'),
  kill: t.array('uint8'),
  bittenDown: t.array('uint8'),
  bittenKill: t.array('uint8'),
});

const SurvivorCardSchema = schema({
  name: t.string(),
  weapons: t.array(WeaponSchema),
  /** The rows of the detection table, by tiles moved. */
  top: t.array('uint8'),
  bottom: t.array('uint8'),
  turnsOn: t.uint8(),
  skill: t.string<Skill>().optional(),
  brings: t.ref(DepotSchema),
});

const VehicleCardSchema = schema({
  name: t.string(),
  fuel: t.uint8(),
  /** The highest roll with each result. */
  breaksOn: t.uint8(),
  burnsOn: t.uint8(),
  killsOn: t.uint8(),
  guns: t.array(WeaponSchema),
  brings: t.ref(DepotSchema),
});

const SurvivorSchema = schema({
  /** Its card's name. */
  id: t.string(),
  seat: t.uint8(),
  tile: t.int16(),
  card: t.ref(SurvivorCardSchema),
  prone: t.boolean(),
  detected: t.boolean(),
  bitten: t.boolean(),
  jammed: t.array('uint8'),
  points: t.uint8(),
  /** Its activation of this round is over. */
  done: t.boolean(),
  /** It has distracted zombies, and cannot leave in this round. */
  stays: t.boolean(),
});

const ZombieSchema = schema({ id: t.string(), tile: t.int16(), prone: t.boolean() });

const VehicleSchema = schema({
  tile: t.int16(),
  card: t.ref(VehicleCardSchema),
  holder: t.uint8(),
  wrecked: t.boolean(),
  jammed: t.array('uint8'),
  /** In this round. */
  fired: t.array('uint8'),
  driven: t.boolean(),
});

const ActivationSchema = schema({
  survivor: t.string(),
  moved: t.uint8(),
  attacks: t.uint8(),
  /** It has made noise or left a vehicle, and so has no closing roll (NV-28). */
  exposed: t.boolean(),
  /** It has rolled for the tile that it is on, or been hidden there. */
  settled: t.boolean(),
  /** What it has done that bars the others (NV-48, NV-49). */
  role: t.string<'driver' | 'gunner' | 'fighter'>().optional(),
  /** The tiles left of a Drive. */
  driving: t.uint8(),
  /** The rivals that it may attack only if it has declared them (NV-24). */
  unseen: t.array('string'),
  declared: t.string().optional(),
  route: t.string<'short' | 'long'>().optional(),
});

const BuildingSchema = schema({
  tile: t.int16(),
  kind: t.string<BuildingKind>(),
  isStart: t.boolean(),
  loadOut: t.array<Resource>('string'),
});

/** It never changes in a game. */
const TownSchema = schema({
  size: t.uint8(),
  /** A letter for each tile: `.`, `d`, `x`, `B` for a building and `M` for a mission tile. */
  tiles: t.string(),
  buildings: t.array(BuildingSchema),
  marked: t.int16().optional(),
});

const PocketSchema = schema({
  tile: t.int16(),
  building: t.int16(),
  chits: t.array<Resource>('string'),
});
const CargoSchema = schema({ tile: t.int16(), isVehicle: t.boolean() });
const ClaimSchema = schema({ tile: t.int16(), seat: t.uint8() });
const ShareSchema = schema({ tile: t.int16(), zombie: t.string(), survivor: t.string() });
const MoveSchema = schema({ zombie: t.string(), tile: t.int16() });

const PlayerSchema = schema({
  depot: t.ref(DepotSchema),
  start: t.int16().optional(),
  kills: t.uint16(),
  emptied: t.uint16(),
  cargo: t.uint16(),
  turf: t.uint16(),
  reentries: t.uint16(),
  resigned: t.boolean(),
});

/** What a player says and sets, which taking back an action leaves alone. */
const VoiceSchema = schema({
  /** Any other topic gets its standing answer. */
  asked: t.array<Topic>('string'),
  seals: t.boolean(),
  conceding: t.boolean(),
  call: t.string<Call>().optional(),
});

const AnswerSchema = schema({
  tile: t.int16().optional(),
  figures: t.array('string').optional(),
  resources: t.array<Resource>('string').optional(),
  moves: t.array(MoveSchema).optional(),
  yes: t.boolean().optional(),
});

const PromptSchema = schema({
  kind: t.string<PromptKind>(),
  seat: t.uint8(),
  /** What there is to choose from. */
  tiles: t.array('int16'),
  figures: t.array('string'),
  /** Where it happens, whom it is about, and how many are wanted. */
  tile: t.int16().optional(),
  about: t.string().optional(),
  count: t.uint8().optional(),
  recruit: t.ref(SurvivorCardSchema).optional(),
  suggestion: t.ref(AnswerSchema),
});

const EndingSchema = schema({ cause: t.string<EndingCause>(), winners: t.array('uint8') });

/** All of the game but the order of its decks (NV-3). */
export const BoardSchema = schema({
  mission: t.string<MissionId>(),
  mode: t.string<Mode>(),
  rounds: t.uint8(),
  quota: t.uint8(),
  withReentry: t.boolean(),
  town: t.ref(TownSchema),
  round: t.uint8(),
  phase: t.string<Phase>(),
  event: t.string<EventCard>().optional(),
  button: t.uint8(),
  /** Whose Survivors are acting. */
  mover: t.uint8().optional(),
  players: t.array(PlayerSchema),
  voices: t.array(VoiceSchema),
  /** In the order in which they came into play. */
  survivors: t.array(SurvivorSchema),
  zombies: t.array(ZombieSchema),
  zombiesMade: t.uint16(),
  vehicles: t.array(VehicleSchema),
  pockets: t.array(PocketSchema),
  cargo: t.array(CargoSchema),
  /** The mission tiles that have been worked. */
  claims: t.array(ClaimSchema),
  /** The zombies that have been shared out in this turn (NV-33). */
  shares: t.array(ShareSchema),
  activation: t.ref(ActivationSchema).optional(),
  prompt: t.ref(PromptSchema).optional(),
  /** Counts the commands that have changed the game. */
  moves: t.uint32(),
  undoable: t.uint16(),
  ending: t.ref(EndingSchema).optional(),
});

export type Board = ToJSON<SchemaType<typeof BoardSchema>>;
export type Town = Board['town'];
export type Player = Board['players'][number];
export type Depot = Player['depot'];
export type Survivor = Board['survivors'][number];
export type SurvivorCard = Survivor['card'];
export type Weapon = SurvivorCard['weapons'][number];
export type Zombie = Board['zombies'][number];
export type Vehicle = Board['vehicles'][number];
export type VehicleCard = Vehicle['card'];
export type Pocket = Board['pockets'][number];
export type Activation = NonNullable<Board['activation']>;
export type Prompt = NonNullable<Board['prompt']>;
export type Ending = NonNullable<Board['ending']>;

/** A seat has no secret of its own. */
export interface SeatView {
  seat: number;
}
