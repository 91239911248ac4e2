import type { BossCard } from '../board.ts';
import type { SkillName } from '../content/skills.ts';
import type { Named } from '../facts.ts';
import type { Cell } from '../map/grid.ts';
import type { Demand, PieceKind } from '../vocabulary.ts';

export type VariantFact =
  | { type: 'cardTurnedUp'; seat: number }
  | { type: 'reinforced'; number: number; count: number }
  | { type: 'cameBack'; seat: number; cell: Cell }
  | { type: 'changedSides'; seat: number }
  | { type: 'crowned'; seat: number; creature: Named; cell: Cell; card: BossCard }
  | { type: 'uncrowned'; seat: number; creature: Named; cell: Cell }
  | { type: 'mutated'; seat: number; was: Named; cell: Cell }
  | { type: 'bossCardDrawn'; seat: number }
  | { type: 'bossHurt'; creature: Named; cell: Cell; damage: number }
  | { type: 'bossHealed'; creature: Named; cell: Cell }
  | { type: 'roomDrawn'; cell: Cell }
  | { type: 'noRoomFits'; cell: Cell }
  | { type: 'scenarioRoomLaid'; demand: Demand; cell: Cell }
  | { type: 'demandMet'; demand: Demand }
  | { type: 'demandFailed'; demand: Demand }
  | { type: 'captured'; seat: number; cell: Cell }
  | { type: 'childMoved'; from: Cell; to: Cell; flees: boolean }
  | { type: 'childFollows'; seat: number }
  | { type: 'smokeUsed'; seat: number; cell: Cell }
  | { type: 'resolved'; seat: number; token: PieceKind }
  | { type: 'caughtMorbo'; seat: number }
  | { type: 'roomSlid'; from: Cell; to: Cell }
  | { type: 'bid'; seat: number; skill: SkillName; cubes: number }
  | { type: 'skillTaken'; seat: number; skill: SkillName; cubes: number };
