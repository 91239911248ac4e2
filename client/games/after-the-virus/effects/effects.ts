import { announce, warn } from '#client/kit/controls/toasts.tsx';
import { type Cue, playCues } from '#client/kit/playhead/cues.ts';
import { Playhead } from '#client/kit/playhead/playhead.ts';
import { type Sound, tune } from '#client/kit/playhead/sound.ts';
import { onChange, type Stop, stopAll } from '#client/kit/subscriptions.ts';
import { isZombieCard } from '#shared/games/after-the-virus/cards/set.ts';
import type { Fact } from '#shared/games/after-the-virus/facts.ts';
import { lineOf } from '../log/words.ts';
import type { Model } from '../model.ts';
import { commandsOf } from '../moves/commands.ts';

const BELL = { wave: 'sine', fade: 0.35, gain: 0.5 } as const;
const PAPER = { wave: 'noise', fade: 0.04, gain: 0.25, cutoff: 4000 } as const;

const SOUNDS = {
  card: tune([900], 0, PAPER),
  deal: tune([800, 900, 850, 950, 880], 0.055, PAPER),
  groan: tune([88, 93], 0, {
    wave: 'saw',
    hold: 0.15,
    fade: 0.45,
    slide: -0.04,
    gain: 0.3,
    cutoff: 700,
  }),
  wave: tune([196, 147], 0.16, { ...BELL, wave: 'triangle' }),
  click: tune([520, 780], 0.05, { wave: 'square', fade: 0.03, grit: 0.6, gain: 0.25 }),
  hit: [{ hertz: 150, wave: 'noise', hold: 0.02, fade: 0.2, cutoff: 2600 }],
  bite: tune([380, 200], 0.07, { wave: 'square', fade: 0.08, grit: 1, gain: 0.4 }),
  chime: tune([659, 988], 0.08, BELL),
  won: tune([392, 523, 659, 784], 0.13, BELL),
  lost: tune([294, 247, 196, 147], 0.19, { ...BELL, wave: 'triangle' }),
  refusal: [{ hertz: 130, wave: 'square', hold: 0.05, fade: 0.05, gain: 0.25, cutoff: 1200 }],
} satisfies Record<string, Sound>;

const PLAIN: Partial<Record<Fact['type'], keyof typeof SOUNDS>> = {
  played: 'card',
  scouted: 'card',
  retrieved: 'card',
  found: 'card',
  delivered: 'card',
  reshuffled: 'wave',
  prepared: 'click',
  loaded: 'click',
  hit: 'hit',
  attacked: 'bite',
  healed: 'chime',
  rescued: 'chime',
};

/** A team-mate's cards are heard from further off. */
function cueOf(fact: Fact, seat: number | undefined): Cue | undefined {
  if (fact.type === 'ended') return { sound: SOUNDS[fact.cause === 'goal' ? 'won' : 'lost'] };
  const name =
    fact.type === 'drew' ? (fact.cards.some(isZombieCard) ? 'groan' : 'deal') : PLAIN[fact.type];
  return name && { sound: SOUNDS[name], loudness: 'seat' in fact && fact.seat === seat ? 1 : 0.35 };
}

/** What happens to a player's cards without their doing it is put into words. */
function tell({ player, nameOf }: Model, facts: readonly Fact[]): void {
  for (const fact of facts) {
    if (fact.type === 'turnBegan' || fact.type === 'ended') continue;
    const isMine = fact.seat === player.peek();
    if (isMine ? fact.type === 'reshuffled' : fact.type === 'conceded') warn(lineOf(fact, nameOf));
    else if (isMine ? fact.type === 'found' : 'owner' in fact && fact.owner === player.peek())
      announce(lineOf(fact, nameOf));
  }
}

/** The cards move by themselves, so no fact waits for another. */
export function runEffects(model: Model): Stop {
  const { news } = model.feed;
  const playhead = new Playhead<Fact>({ lengthOf: () => 0, longest: 0, backlog: 0 }, () => true);
  return stopAll(
    playCues(playhead, commandsOf(model).refused, {
      cueOf: (fact) => cueOf(fact, model.seat.peek()),
      refusal: SOUNDS.refusal,
    }),
    playhead.follow(news, () => false),
    onChange(
      () => news.value,
      (facts) => tell(model, facts),
    ),
  );
}
