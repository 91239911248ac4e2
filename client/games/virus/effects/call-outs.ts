import { announce, warn } from '#client/kit/controls/toasts.tsx';
import { imageOf } from '#client/map/art.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { clueScene } from '../art/clue-scenes.ts';
import { bossScene } from '../art/scenes.ts';
import { logWords } from '../log/words.ts';
import type { Model } from '../model.ts';

const HEADLINES: readonly Fact['type'][] = [
  'wayOpened',
  'clueShown',
  'cluesCancelled',
  'clueHidden',
  'claimed',
  'suspected',
  'tokenPlaced',
  'tokenRemoved',
  'antidoteAppeared',
  'antidoteTaken',
  'bossRevealed',
  'heroOut',
  'infectionChecked',
  'cameBack',
  'changedSides',
  'crowned',
  'mutated',
  'scenarioRoomLaid',
  'demandMet',
  'demandFailed',
  'captured',
  'childFollows',
  'smokeUsed',
  'caughtMorbo',
  'roomSlid',
];

const GRIM: readonly Fact['type'][] = [
  'wounded',
  'tokenRemoved',
  'bossRevealed',
  'reinforced',
  'changedSides',
  'crowned',
  'mutated',
  'demandFailed',
  'caughtMorbo',
];

function pictureOf(facts: readonly Fact[]): string | undefined {
  for (const fact of facts) {
    if (fact.type === 'bossRevealed' || fact.type === 'crowned')
      return imageOf(bossScene(fact.card.name));
    if (fact.type === 'clueShown' || fact.type === 'claimed') return imageOf(clueScene(fact.clue));
  }
  return undefined;
}

function isGrim(fact: Fact): boolean {
  return fact.type === 'heroOut' ? fact.status !== 'left' : GRIM.includes(fact.type);
}

function isNews(fact: Fact, seat: number | undefined): boolean {
  if (fact.type === 'reinforced') return fact.count > 0;
  return fact.type === 'wounded' ? fact.seat === seat : HEADLINES.includes(fact.type);
}

/** Nobody reads the log under the clock, so big news and one's own wounds are called out. */
export function callOut(model: Model, facts: readonly Fact[]): void {
  const seat = model.hero.peek()?.seat;
  const news = facts.filter((fact) => isNews(fact, seat));
  if (news.length === 0) return;
  const text = logWords.news(news, model.nameOf);
  (news.some(isGrim) ? warn : announce)(text, pictureOf(news));
}
