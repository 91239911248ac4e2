export const COLOURS = ['red', 'yellow', 'blue', 'green'] as const;
export type Colour = (typeof COLOURS)[number];
/** A `multi` room counts as any colour (VV-22). */
export type RoomColour = Colour | 'multi';

export type Shape = 'deadEnd' | 'straight' | 'bend' | 'tee' | 'cross';
export type RoomKind = 'coloured' | 'start' | 'exit' | 'trap' | 'scenario';
export type RoomSymbol =
  'firstAid' | 'ammo' | 'net' | 'plus1' | 'plus2' | 'teleport' | 'rotating' | 'computer';
export type Trap = 'blank' | 'laser' | 'gas' | 'plus3' | 'plus4' | 'times2' | 'times3';

export const MINIONS = ['zombie', 'dog', 'tricker', 'blooder'] as const;
export const LEADERS = ['desu', 'mutant', 'verduko', 'executioner'] as const;
export type Minion = (typeof MINIONS)[number];
export type Leader = (typeof LEADERS)[number];
export type PoolFigure = Minion | Leader;
/** `risen` is the spare figure of a hero who died infected (V-49). */
export type Figure = PoolFigure | 'risen';

export const THROWN_TOKENS = [
  'clover',
  'book',
  'heart',
  'shield',
  'adrenaline',
  'explosive',
  'resolution',
] as const;
export const PIECES = ['cube', 'bullet', ...THROWN_TOKENS] as const;
export type PieceKind = (typeof PIECES)[number];
export type Loadout = Partial<Record<PieceKind, number>>;

export const GOODS = [
  'bullet',
  ...THROWN_TOKENS,
  'breach',
  'door',
  'barrier',
  'bar',
  'smoke',
] as const;
export type Good = (typeof GOODS)[number];
export type Basket = Partial<Record<Good, number>>;
export type Item = 'cube' | Good;

/** V-29 */
export const GIFTS = [
  'bullet',
  'shield',
  'adrenaline',
  'explosive',
  'door',
  'breach',
  'barrier',
  'bar',
  'antidote',
] as const;
export type Gift = (typeof GIFTS)[number];

/** Which card pays for an Advantage when the player names none (V-30). */
export const FLIP_ORDERS = ['leastUseful', 'fewestOpenings', 'rarestColour'] as const;
export type FlipOrder = (typeof FLIP_ORDERS)[number];

/** What a player can call out, or a bot can say that it means to do. */
export const PURPOSES = [
  'exit',
  'holding',
  'labs',
  'site',
  'antidote',
  'cover',
  'escort',
  'home',
  'wait',
  'follow',
  'doubt',
  // What a scenario demands. Saved games have it by this name.
  'errand',
  // What is asked of the others.
  'activate',
  'help',
  'bullets',
  'stay',
  'go',
  'out',
  'thanks',
] as const;
export type Purpose = (typeof PURPOSES)[number];

export type Sense = 'sight' | 'smell' | 'hearing';

/** Why a group moves: by a sense, or by a Boss player's will (VV-8). */
export type Urge = Sense | 'will';

export type HeroStatus = 'inside' | 'left' | 'dead' | 'lost';

export type Role = 'loyal' | 'spy';

/** V-76: how a spy who has left the lab can win. */
export type SpyVictory = 'antidoteInside' | 'leftAlone' | 'othersInfected';

export type WoundCause =
  | 'counterAttack'
  | 'finalAttack'
  | 'partingAttack'
  | 'flight'
  | 'blast'
  | 'laser'
  | 'gas'
  | 'adrenaline'
  | 'bleeding'
  | 'verduko'
  | 'bossPower'
  | 'hero'
  | 'captivity'
  | 'morbo';

/**
 * The four phases of V-12, with real time split into its ready check, its 3-2-1, the running
 * clock, and the overtime in which open throws are resolved (V-15, V-16).
 */
export type Phase =
  | 'setup'
  | 'event'
  | 'ready'
  | 'countdown'
  | 'realTime'
  | 'overtime'
  | 'slow'
  | 'turnEnd'
  | 'ended';

export type Ending = 'escaped' | 'timeUp' | 'deckOut' | 'nobodyInside' | 'scenarioFailed';

/** What a scenario asks of the heroes besides the antidote, and how that stands. */
export type Demand = 'reboot' | 'saveTheChild' | 'captive';
export type DemandState = 'open' | 'met' | 'failed';
