import { playCues } from '#client/kit/playhead/cues.ts';
import type { Sound } from '#client/kit/playhead/sound.ts';
import { tune } from '#client/kit/playhead/sound.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import type { Fact } from '#shared/games/necro-virus/facts.ts';
import type { Model } from '../model.ts';
import { commandsOf } from '../plans/commands.ts';
import { playheadOf } from './playhead.ts';

const BELL = { wave: 'sine', fade: 0.4, gain: 0.45 } as const;

const SOUNDS = {
  step: [{ hertz: 240, wave: 'triangle', fade: 0.04, slide: -5, grit: 0.4, gain: 0.4 }],
  die: tune([1000, 820, 1150, 900], 0.06, { wave: 'triangle', fade: 0.025, grit: 0.7, gain: 0.5 }),
  alarm: tune([740, 988, 740], 0.07, { wave: 'square', fade: 0.05, gain: 0.2 }),
  gun: [{ hertz: 140, wave: 'noise', hold: 0.03, fade: 0.3, gain: 1.1, cutoff: 2800 }],
  engine: [{ hertz: 66, wave: 'saw', hold: 0.1, fade: 0.06, gain: 0.45, cutoff: 600 }],
  moan: tune([80, 85], 0, {
    wave: 'saw',
    hold: 0.2,
    fade: 0.5,
    slide: -0.05,
    gain: 0.3,
    cutoff: 650,
  }),
  find: tune([587, 880], 0.09, BELL),
  won: tune([440, 554, 659, 880], 0.13, BELL),
  lost: tune([311, 262, 208, 156], 0.2, { ...BELL, wave: 'triangle' }),
  refusal: [{ hertz: 135, wave: 'square', hold: 0.05, fade: 0.05, gain: 0.25, cutoff: 1200 }],
} satisfies Record<string, Sound>;

const PLAIN: Partial<Record<Fact['type'], keyof typeof SOUNDS>> = {
  moved: 'step',
  drove: 'engine',
  hordeBegan: 'moan',
  lost: 'moan',
  gained: 'find',
  worked: 'find',
};

function soundOf({ board, seat }: Model, fact: Fact): keyof typeof SOUNDS | undefined {
  if (fact.type === 'ended')
    return board.peek().ending?.winners.includes(seat.peek() ?? 0) ? 'won' : 'lost';
  if (fact.type === 'attacked' && fact.noisy) return 'gun';
  if (fact.type === 'sensed' && fact.detected && !fact.was) return 'alarm';
  if (fact.type === 'turnBegan') return fact.seat === seat.peek() ? 'find' : undefined;
  return 'roll' in fact && fact.roll ? 'die' : PLAIN[fact.type];
}

export function playSounds(model: Model): Stop {
  return playCues(playheadOf(model), commandsOf(model).refused, {
    cueOf(fact) {
      const name = soundOf(model, fact);
      return name && { sound: SOUNDS[name] };
    },
    refusal: SOUNDS.refusal,
  });
}
