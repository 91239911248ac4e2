import type { VariantName } from '#shared/games/virus/variants/catalogue.ts';
import { BASE_RULES } from '../engine/base-rules.ts';
import type { Ruleset, Variant } from '../engine/ruleset.ts';
import type { StepName } from '../state.ts';
import { bestPlayer } from './best-player.ts';
import { bossCommands } from './boss/commands.ts';
import { creatureControl } from './boss/control.ts';
import { lastingDamage } from './boss/damage.ts';
import { leading } from './boss/leading.ts';
import { playAsBoss } from './boss/play-as-boss.ts';
import { bossSide } from './boss/side.ts';
import { bossGos } from './boss/turns.ts';
import { continuousLife } from './continuous-life.ts';
import { multicolour, teleport } from './extras/extra-rooms.ts';
import { morbo } from './extras/morbo.ts';
import { resolution } from './extras/resolution.ts';
import { rotating } from './extras/rotating.ts';
import { smokeBombs } from './extras/smoke-bombs.ts';
import { legend } from './legend.ts';
import { noRealTime } from './no-real-time.ts';
import { captive } from './scenarios/captive.ts';
import { reboot } from './scenarios/reboot.ts';
import { saveTheChild } from './scenarios/save-the-child.ts';
import { skillAuction } from './skills/auction.ts';
import { skillDraft } from './skills/draft.ts';
import { training } from './training/training.ts';

/** What a later one puts on the agenda at the same moment runs sooner. */
const VARIANTS: Record<VariantName, Variant> = {
  noRealTime,
  bestPlayer,
  playAsBoss,
  legend,
  teleport,
  multicolour,
  smokeBombs,
  resolution,
  morbo,
  skillDraft,
  skillAuction,
  reboot,
  saveTheChild,
  captive,
  continuousLife,
  rotating,
  training,
};

/** Any game can gain a Boss player, since a hero who rises may change sides (V-49). */
const BOSS_RULES = [bossSide, creatureControl, leading, bossGos, bossCommands, lastingDamage];

function chained<Terms extends unknown[]>(
  first: (...terms: Terms) => void,
  second?: (...terms: Terms) => void,
): (...terms: Terms) => void {
  if (!second) return first;
  return (...terms) => {
    first(...terms);
    second(...terms);
  };
}

function withVariant(rules: Ruleset, variant: Variant): Ruleset {
  const after = { ...rules.after };
  for (const [name, hook] of Object.entries(variant.after ?? {})) {
    after[name as StepName] = [...(after[name as StepName] ?? []), hook];
  }
  return {
    ...rules,
    ...variant.policies?.(rules),
    onSetUp: chained(rules.onSetUp, variant.onSetUp),
    onNewTurn: chained(rules.onNewTurn, variant.onNewTurn),
    onEventKept: chained(rules.onEventKept, variant.onEventKept),
    onSettled: chained(rules.onSettled, variant.onSettled),
    onWoundDrawn: chained(rules.onWoundDrawn, variant.onWoundDrawn),
    onHeroOut: chained(rules.onHeroOut, variant.onHeroOut),
    onSlain: chained(rules.onSlain, variant.onSlain),
    onRisen: chained(rules.onRisen, variant.onRisen),
    onCreaturePlaced: chained(rules.onCreaturePlaced, variant.onCreaturePlaced),
    onSpareDamage: chained(rules.onSpareDamage, variant.onSpareDamage),
    onEnded: chained(rules.onEnded, variant.onEnded),
    steps: { ...rules.steps, ...variant.steps },
    answers: { ...rules.answers, ...variant.answers },
    commands: { ...rules.commands, ...variant.commands },
    after,
  };
}

const STANDARD_RULES = BOSS_RULES.reduce(withVariant, BASE_RULES);

/** The rules of a game with these variants in play. */
export function rulesetOf(names: readonly string[]): Ruleset {
  return Object.entries(VARIANTS)
    .filter(([name]) => names.includes(name))
    .reduce((rules, [, variant]) => withVariant(rules, variant), STANDARD_RULES);
}
