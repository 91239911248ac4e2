import { marked } from 'marked';
import { describe, expect, it } from 'vitest';
import { BOSS_POWERS } from '#client/wording/virus/bosses.ts';
import { words } from '#client/wording/virus.ts';
import { range } from '#shared/lists.ts';
import { BOSSES } from '#shared/virus/content/bosses.ts';
import { CLUE_NUMBERS } from '#shared/virus/content/clues.ts';
import { EVENTS } from '#shared/virus/content/events.ts';
import { PRICES } from '#shared/virus/content/prices.ts';
import { SKILL_NAMES } from '#shared/virus/content/skills.ts';
import { WOUND_DECK } from '#shared/virus/content/wounds.ts';
import { readManual } from './manuals.ts';

const { manual, rowsUnder } = readManual('rules.md');

const RULE_IDS = range(78).map((index) => `V-${index + 1}`);
const VARIANT_IDS = range(28).map((index) => `VV-${index + 1}`);

describe('the manual', () => {
  it('heads every rule with its id in bold, once and in order', () => {
    expect(manual.match(/(?<=^\*\*)V-\d+(?= [^*\n]+\*\*)/gm)).toEqual(RULE_IDS);
  });

  it('does the same for every variant', () => {
    expect(manual.match(/(?<=^\*\*)VV-\d+(?= [^*\n]+\*\*)/gm)).toEqual(VARIANT_IDS);
  });

  it('refers to no rule that it lacks', () => {
    const mentioned = manual.match(/\bV+-\d+/g) ?? [];
    expect(
      mentioned.filter((id) => !RULE_IDS.includes(id) && !manual.includes(`\n**${id} `)),
    ).toEqual([]);
  });

  it('has no relative links or anchors, which would break on the /rules page', () => {
    expect(marked.parse(manual, { async: false })).not.toMatch(/(href|src)="(?!https:\/\/)/);
  });
});

describe('the manual’s tables agree with the content', () => {
  it('events', () => {
    expect(rowsUnder('Event', 'Effect', 'Trap mark')).toEqual(
      EVENTS.map(({ name, effects, trapMark }) => [
        name,
        words.events.text(effects),
        trapMark ? 'Yes' : 'No',
      ]),
    );
  });

  it('Bosses', () => {
    expect(rowsUnder('Boss', 'Hit points', 'Damage', 'Dodge cost', 'Power')).toEqual(
      BOSSES.map(({ name, hitPoints, damage, dodgeCost, power }) =>
        [name, hitPoints, damage, dodgeCost, BOSS_POWERS[power]].map(String),
      ),
    );
  });

  it('clues', () => {
    expect(rowsUnder('Clue', "The antidote's room")).toEqual(
      CLUE_NUMBERS.map((number) => [String(number), words.clues.text(number)]),
    );
  });

  it('prices', () => {
    expect(rowsUnder('Item', 'Price')).toEqual(
      Object.entries(PRICES).map(([good, price]) => [words.shop.ware(good), String(price)]),
    );
  });

  it('skills', () => {
    expect(rowsUnder('Skill', 'Effect')).toEqual(
      SKILL_NAMES.map((skill) => [words.skills.name(skill), words.skills.text(skill)]),
    );
  });

  it('wounds', () => {
    const { cards, infectedFaces, deepBacks } = WOUND_DECK;
    expect(rowsUnder('Wound cards', 'Infected faces', 'Deep backs')).toEqual([
      [cards, infectedFaces, deepBacks].map(String),
    ]);
  });
});
