import { playCues } from '#client/kit/playhead/cues.ts';
import { type Note, type Sound, tune } from '#client/kit/playhead/sound.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { BAD_EVENTS } from '#shared/games/zombie-plague/content/cards.ts';
import { WEAPONS } from '#shared/games/zombie-plague/content/weapons.ts';
import type { Fact } from '#shared/games/zombie-plague/facts.ts';
import { commandsOf } from '../controls/commands.ts';
import { isHumanId } from '../humans/ids.ts';
import type { Model } from '../model.ts';
import { playheadOf } from './playhead.ts';

const BELL = { wave: 'sine', fade: 0.35, gain: 0.5 } as const;
const groan = (hertz: number, fade: number): Note[] =>
  tune([hertz, hertz * 1.06], 0, {
    wave: 'saw',
    hold: 0.12,
    fade,
    slide: -0.04,
    gain: 0.3,
    cutoff: 700,
  });

export const SOUNDS = {
  step: [{ hertz: 300, wave: 'triangle', fade: 0.04, slide: -6, grit: 0.3, gain: 0.6 }],
  shuffle: [{ hertz: 200, wave: 'noise', fade: 0.06, gain: 0.15, cutoff: 900 }],
  groan: groan(92, 0.4),
  turning: groan(70, 0.9),
  hammer: tune([190, 200, 185], 0.11, { wave: 'triangle', fade: 0.06, slide: -2, grit: 0.6 }),
  splinter: tune([500, 260], 0.06, { wave: 'noise', fade: 0.22, gain: 0.7, cutoff: 2600 }),
  rummage: tune([700, 900, 600], 0.06, { wave: 'noise', fade: 0.04, gain: 0.25 }),
  dice: tune([900, 1200, 760, 1100], 0.05, { wave: 'triangle', fade: 0.03, grit: 0.8, gain: 0.6 }),
  shot: [{ hertz: 160, wave: 'noise', hold: 0.02, fade: 0.25, gain: 1.2, cutoff: 3000 }],
  snap: tune([420, 240], 0.07, { wave: 'square', fade: 0.04, grit: 1, gain: 0.35 }),
  thud: [{ hertz: 130, wave: 'sine', hold: 0.03, fade: 0.2, slide: -1, gain: 1.4 }],
  chime: tune([784, 1047], 0.08, BELL),
  omen: tune([311, 220], 0.12, { ...BELL, wave: 'triangle' }),
  starter: tune([70, 74, 70, 76], 0.1, {
    wave: 'saw',
    hold: 0.03,
    fade: 0.05,
    gain: 0.5,
    cutoff: 900,
  }),
  yourTurn: tune([523, 659], 0.09, BELL),
  won: tune([523, 659, 784, 1047], 0.12, BELL),
  lost: tune([330, 277, 220, 165], 0.18, { ...BELL, wave: 'triangle' }),
  refusal: [{ hertz: 140, wave: 'square', hold: 0.05, fade: 0.05, gain: 0.25, cutoff: 1200 }],
} satisfies Record<string, Sound>;

type Name = keyof typeof SOUNDS;

const PLAIN: Partial<Record<Fact['type'], Name>> = {
  zombiesBegan: 'groan',
  directionRolled: 'dice',
  infectionRolled: 'dice',
  nerveRolled: 'dice',
  placed: 'step',
  barricaded: 'hammer',
  unbarricaded: 'splinter',
  searched: 'rummage',
  traded: 'rummage',
  found: 'chime',
  used: 'chime',
  bit: 'snap',
  killed: 'thud',
  wounded: 'thud',
  turned: 'turning',
  engineTried: 'starter',
};

function soundOf(model: Model, fact: Fact): Name | undefined {
  const [{ humans, ending }, seat] = [model.board.peek(), model.seat.peek()];
  switch (fact.type) {
    case 'moved':
      return isHumanId(fact.figure) ? 'step' : 'shuffle';
    case 'turnBegan':
      return humans[fact.human]?.seat === seat ? 'yourTurn' : undefined;
    case 'event':
      return BAD_EVENTS.some((face) => face === fact.face) ? 'omen' : 'chime';
    case 'attacked':
      return fact.weapon && WEAPONS[fact.weapon].range ? 'shot' : 'dice';
    case 'ended':
      return seat === undefined || ending?.winners.includes(seat) ? 'won' : 'lost';
    default:
      return PLAIN[fact.type];
  }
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
