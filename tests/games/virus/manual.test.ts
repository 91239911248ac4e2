import { marked } from 'marked';
import { describe, expect, it } from 'vitest';
import { clueWords } from '#client/games/virus/clues/words.ts';
import { BOSS_POWERS } from '#client/games/virus/creatures/boss-words.ts';
import { shopWords } from '#client/games/virus/economy/words.ts';
import { eventWords } from '#client/games/virus/turn/event-words.ts';
import { skillWords } from '#client/games/virus/variants/skills/words.ts';
import { BOSSES } from '#shared/games/virus/content/bosses.ts';
import { CLUE_NUMBERS } from '#shared/games/virus/content/clues.ts';
import { EVENTS } from '#shared/games/virus/content/events.ts';
import { PRICES } from '#shared/games/virus/content/prices.ts';
import { SKILL_NAMES } from '#shared/games/virus/content/skills.ts';
import { WOUND_DECK } from '#shared/games/virus/content/wounds.ts';
import { range } from '#shared/lists.ts';
import { readManual } from '#tests/support/manuals.ts';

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
    expect(marked.parse(manual, { async: false })).not.toMatch(
      /href="(?!https:\/\/)|src="(?!diagrams\/)/,
    );
  });
});

describe('the manual’s tables agree with the content', () => {
  it('events', () => {
    expect(rowsUnder('Event', 'Effect', 'Trap mark')).toEqual(
      EVENTS.map(({ name, effects, trapMark }) => [
        name,
        eventWords.text(effects),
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
      CLUE_NUMBERS.map((number, at) => [String(at + 1), clueWords.text(number)]),
    );
  });

  it('prices', () => {
    expect(rowsUnder('Item', 'Price')).toEqual(
      Object.entries(PRICES).map(([good, price]) => [shopWords.ware(good), String(price)]),
    );
  });

  it('skills', () => {
    expect(rowsUnder('Skill', 'Effect')).toEqual(
      SKILL_NAMES.map((skill) => [skillWords.name(skill), skillWords.text(skill)]),
    );
  });

  it('wounds', () => {
    const { cards, infectedFaces, deepBacks } = WOUND_DECK;
    expect(rowsUnder('Wound cards', 'Infected faces', 'Deep backs')).toEqual([
      [cards, infectedFaces, deepBacks].map(String),
    ]);
  });
});
