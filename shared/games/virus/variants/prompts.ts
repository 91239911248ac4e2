import type { RoomCard } from '../board.ts';
import type { SkillName } from '../content/skills.ts';
import type { Cell } from '../map/grid.ts';
import type { Leader, Minion } from '../vocabulary.ts';

type Nothing = Record<never, never>;
type Site = { about: Nothing; option: { cell: Cell } };

/** The decisions that only variants ask for. */
export interface VariantQuestions {
  /** VV-3 */
  comeBack: { about: Nothing; option: { seat: number; cell: Cell } };
  /** VV-7 */
  exitLeader: { about: Nothing; option: { cell: Cell; figure: Leader } };
  /** VV-8: the minion that joins a brooding Boss. */
  broodMinion: { about: Nothing; option: { cell: Cell; figure: Minion } };
  /** VV-9 */
  changeSides: { about: { creature: string }; option: { changes: boolean } };
  /** VV-9, VV-11: its one option ends the go, in which the Boss player's commands are open. */
  bossGo: { about: Nothing; option: Nothing };
  /** VV-10 */
  turnRoom: { about: { cell: Cell; card: RoomCard }; option: { turns: number } };
  /** VV-13 to VV-17: where a scenario's room goes. */
  computerRoom: Site;
  childRoom: Site;
  captiveRoom: Site;
  /** VV-16 */
  childStep: { about: { flees: boolean; moved: number }; option: { cell: Cell } };
  /** VV-23 */
  slideRoom: { about: { from: Cell }; option: { cell: Cell } };
  /** VV-26 */
  draftSkill: { about: Nothing; option: { skill: SkillName } };
  /** VV-27: an option with no skill passes. */
  bid: { about: { passes: number }; option: { skill?: SkillName } };
}
