import type { Price } from '../../combat/combat.ts';
import type { Action } from '../../commands.ts';
import type { Face, Pack, Spot } from '../map-graph.ts';

interface Edit {
  spot: Spot;
  before: Face;
  after: Face;
}

/** How things would stand after the first few actions of a plan. */
export interface SearchNode {
  before: SearchNode | undefined;
  action: Action | undefined;
  edits: Edit[];
  at: Spot;
  cubes: number;
  /** The spent pile. */
  spent: number;
  bullets: number;
  shields: number;
  breaches: number;
  doors: number;
  /** Those that the hero could put on a barrier. */
  bars: number;
  explosives: number;
  adrenaline: number;
  health: number;
  /** Adrenaline used this turn, each a wound to come. */
  doses: number;
  /** The cards laid, a bit for each in the hand. */
  laid: number;
  labCards: number;
  income: number;
  owed: number;
  /** The rooms that match the clues. */
  matches: number;
  /** The foes here, and what it costs to leave them. */
  fight: { pack: Pack; flight: Price; thrown: boolean } | undefined;
  /** What a shot hits is left to chance, so a plan has at most one. */
  hasShot: boolean;
  /** The Exit is held, the antidote taken or the ping reached. */
  achieved: boolean;
  /** Nothing can be planned past this. */
  last: boolean;
  /** Points so far, and those of a Lab that the rest of the turn could complete. */
  gained: number;
  promised: number;
  /** Its worth if the turn ends here, and how well it may go on. */
  worth: number;
  hope: number;
}

export function nodeAfter(before: SearchNode, action: Action, cubes: number): SearchNode {
  // Written out, as a spread of the node before takes a tenth of a whole search.
  return {
    before,
    action,
    edits: [],
    at: before.at,
    cubes: before.cubes - cubes,
    spent: before.spent,
    bullets: before.bullets,
    shields: before.shields,
    breaches: before.breaches,
    doors: before.doors,
    bars: before.bars,
    explosives: before.explosives,
    adrenaline: before.adrenaline,
    health: before.health,
    doses: before.doses,
    laid: before.laid,
    labCards: before.labCards,
    income: before.income,
    owed: before.owed,
    matches: before.matches,
    fight: before.fight,
    hasShot: before.hasShot,
    achieved: before.achieved,
    last: false,
    gained: before.gained,
    promised: 0,
    worth: 0,
    hope: 0,
  };
}

/** Changes the survey at once, and keeps the change with the node. */
export function edit(node: SearchNode, spot: Spot, after: Face): void {
  node.edits.push({ spot, before: spot.face, after });
  spot.face = after;
}

export function undoEdits({ edits }: SearchNode): void {
  for (let at = edits.length - 1; at >= 0; at--) {
    const undone = edits[at];
    if (undone) undone.spot.face = undone.before;
  }
}

/** Makes the survey show a node. */
export function enter(node: SearchNode): void {
  if (node.before) enter(node.before);
  for (const { spot, after } of node.edits) spot.face = after;
}

export function leave(node: SearchNode): void {
  undoEdits(node);
  if (node.before) leave(node.before);
}

export function actionsOf({ before, action }: SearchNode): Action[] {
  return before && action ? [...actionsOf(before), action] : [];
}

/** Rates a node and takes its edits back. */
export type Offer = (node: SearchNode) => void;
