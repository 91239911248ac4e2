import type { BossCard, Piece, ShownEvent } from './board.ts';
import type { BossPower } from './content/bosses.ts';
import type { Cell, EdgeId, GridPoint } from './map/grid.ts';
import type { VariantFact } from './variants/facts.ts';
import type {
  Basket,
  Ending,
  Figure,
  Gift,
  HeroStatus,
  RoomSymbol,
  Trap,
  Urge,
  WoundCause,
} from './vocabulary.ts';

/** A creature as the log names it, which may be after it has left the board. */
export interface Named {
  id: string;
  figure: Figure;
  boss: boolean;
}

export type EdgeWork =
  | 'barrierPlaced'
  | 'barsChanged'
  | 'barrierRemoved'
  | 'breached'
  | 'doorPlaced'
  | 'doorOpened'
  | 'doorClosed';

/** Who held a hidden clue, and what they were claiming it to be. */
export interface HeldBy {
  seat: number;
  claim?: number;
}

export type Winner = 'heroes' | 'spy' | 'boss' | 'nobody';

export type AdvantageUse = 'mend' | 'resources' | 'redraw' | 'recover';

/** What happened. Facts drive the log and the animation; the board alone says how things stand. */
export type Fact =
  | { type: 'turnBegan'; turn: number; lead: number }
  | { type: 'leadPassed'; seat: number }
  | { type: 'eventKept'; event: ShownEvent }
  | { type: 'eventRejected'; seat: number; name: string }
  | { type: 'trapLaid'; seat: number; cell: Cell; trap: Trap }
  | { type: 'lateStart'; seat: number; seconds: number }
  | { type: 'clockStarted' }
  | { type: 'clockEnded' }
  | { type: 'moved'; seat: number; from: Cell; to: Cell; explored: boolean }
  | { type: 'fled'; seat: number; from: Cell }
  | { type: 'searched'; seat: number; cell: Cell }
  | { type: 'edgeWorked'; seat: number; edge: EdgeId; work: EdgeWork }
  | { type: 'explosivesPlanted'; seat: number; cell: Cell; count: number }
  | { type: 'blast'; cell: Cell; damage: number }
  | { type: 'activated'; seat: number; cell: Cell; what: RoomSymbol | 'exit' }
  | { type: 'wayOpened' }
  | { type: 'adrenalineUsed'; seat: number; cubes: number }
  | { type: 'gave'; seat: number; to: number; gift: Gift; count: number }
  | { type: 'advantage'; seat: number; major: boolean; use: AdvantageUse }
  | { type: 'threw'; seat: number; pieces: Piece[]; again: boolean }
  | { type: 'spent'; seat: number; successes: number; dodged: Named[] }
  | { type: 'declared'; seat: number; target: number; damage: number; dodges: number }
  | { type: 'relieved'; seat: number; by: number; creature: Named }
  | { type: 'shielded'; seat: number; count: number; cause: WoundCause }
  | { type: 'wounded'; seat: number; count: number; deep: number; cause: WoundCause }
  | { type: 'woundRedrawn'; seat: number; deep: boolean }
  | { type: 'heroOut'; seat: number; status: HeroStatus }
  | { type: 'infectionChecked'; seat: number; infected: boolean }
  | { type: 'creaturePlaced'; creature: Named; cell: Cell }
  | { type: 'creatureKilled'; creature: Named; cell: Cell; seat?: number }
  | { type: 'bossRevealed'; cell: Cell; card: BossCard }
  | { type: 'groupSlowed'; seat: number; cell: Cell }
  | { type: 'groupMoved'; creatures: Named[]; from: Cell; to: Cell; sense: Urge }
  | { type: 'groupPushed'; creatures: Named[]; from: Cell; to: Cell }
  | { type: 'groupStopped'; creatures: Named[]; cell: Cell; by: 'door' | 'barrier' | 'crowd' }
  | { type: 'groupLayDown'; creatures: Named[]; cell: Cell }
  | { type: 'groupLeft'; creatures: Named[]; cell: Cell }
  | { type: 'tokenBroken'; edge: EdgeId; kind: 'door' | 'barrier' }
  | { type: 'drained'; seat: number; by: 'executioner' | BossPower; cubes: number; bullets: number }
  | { type: 'labCompleted'; seat: number; point: GridPoint; clues: number }
  | { type: 'clueShown'; clue: number; from?: HeldBy }
  | { type: 'clueHidden'; seat: number }
  | { type: 'suspected'; seat: number; suspect?: number }
  | { type: 'claimed'; seat: number; clue: number }
  | { type: 'claimWithdrawn'; seat: number; clue: number }
  | { type: 'hiddenCluesLost'; seat: number; count: number }
  | { type: 'tokenPlaced'; cell: Cell; seat?: number }
  /** `lapsed`: it lost a claim that it rested on, and was not shown to be false. */
  | { type: 'tokenRemoved'; cell: Cell; lapsed?: true }
  | { type: 'clueRejected'; seat: number; clue?: number }
  | { type: 'cluesCancelled'; clues: number[] }
  | { type: 'antidoteAppeared'; cell: Cell }
  | { type: 'antidoteTaken'; seat: number }
  | { type: 'antidoteDropped'; cell: Cell }
  | { type: 'bought'; seat: number; income: number; basket: Basket; discards: number }
  | { type: 'recovered'; seat: number; cubes: number; cards: number }
  | { type: 'stepPassed'; step: number }
  | { type: 'hurried'; seat: number; by: number }
  | { type: 'ended'; ending: Ending; winner: Winner }
  | VariantFact;

export type FactOf<Type extends Fact['type']> = Extract<Fact, { type: Type }>;
