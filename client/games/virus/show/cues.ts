import { computed } from '@preact/signals';
import { enableSound, play } from '#client/stage/sound.ts';
import { distinct } from '#shared/lists.ts';
import type { Board } from '#shared/virus/board.ts';
import { hasClock } from '#shared/virus/clock.ts';
import type { Fact } from '#shared/virus/facts.ts';
import type { Model } from '../model.ts';
import { SOUNDS, type SoundName } from './sounds.ts';
import { isTeleport } from './travels.ts';

export const LAST_SECONDS = 5;
const TEAM_MATE_LOUDNESS = 0.5;

/** No fact here depends on a role, so spy and hero hear the same. */
const CUES: Partial<Record<Fact['type'], SoundName>> = {
  clockStarted: 'horn',
  clockEnded: 'buzzer',
  eventKept: 'event',
  trapLaid: 'clank',
  searched: 'deal',
  recovered: 'deal',
  edgeWorked: 'clank',
  explosivesPlanted: 'clank',
  activated: 'clank',
  tokenBroken: 'clank',
  threw: 'rattle',
  wounded: 'thud',
  shielded: 'shield',
  creatureKilled: 'kill',
  creaturePlaced: 'growl',
  bossRevealed: 'growl',
  groupMoved: 'shuffle',
  groupStopped: 'clank',
  blast: 'explosion',
  labCompleted: 'chime',
  clueShown: 'chime',
  wayOpened: 'chime',
  stepPassed: 'chime',
  tokenPlaced: 'antidote',
  antidoteAppeared: 'antidote',
  antidoteTaken: 'antidote',
  bought: 'purchase',
  cardTurnedUp: 'deal',
  cameBack: 'warp',
  changedSides: 'roar',
  crowned: 'roar',
  uncrowned: 'deal',
  mutated: 'kill',
  bossCardDrawn: 'deal',
  bossHurt: 'kill',
  bossHealed: 'mend',
  roomDrawn: 'clank',
  noRoomFits: 'refusal',
  scenarioRoomLaid: 'event',
  demandMet: 'antidote',
  demandFailed: 'dirge',
  captured: 'clank',
  childMoved: 'patter',
  childFollows: 'chime',
  smokeUsed: 'hiss',
  resolved: 'shield',
  caughtMorbo: 'sickness',
  roomSlid: 'grind',
  bid: 'step',
  skillTaken: 'purchase',
};

function soundOf(board: Board, fact: Fact): SoundName | undefined {
  if (fact.type === 'clockEnded' && !hasClock(board)) return undefined;
  if (fact.type === 'reinforced') return fact.count > 0 ? 'event' : undefined;
  if (fact.type === 'moved' && isTeleport(board, fact)) return 'warp';
  if (fact.type === 'moved') return fact.explored ? 'clank' : 'step';
  if (fact.type === 'heroOut') return fact.status === 'left' ? 'antidote' : 'thud';
  if (fact.type === 'ended') return fact.ending === 'escaped' ? 'escape' : 'blast';
  return CUES[fact.type];
}

/** Calls back at each change of a value, but not for the one that it has to begin with. */
function onChange<T>(read: () => T, react: (value: T) => void): () => void {
  const watched = computed(read);
  let first = true;
  const stop = watched.subscribe((value) => first || react(value));
  first = false;
  return stop;
}

/** Gives every beat, the countdown and the clock's last seconds their sound. Returns the undoing. */
export function playSounds(model: Model): () => void {
  const onBeat = (beat: readonly Fact[]): void => {
    const mine = model.hero.peek()?.seat;
    const cues = beat.flatMap((fact) => {
      const theirs = mine !== undefined && 'seat' in fact && fact.seat !== mine;
      const name = soundOf(model.board.peek(), fact);
      return name ? { name, loudness: theirs ? TEAM_MATE_LOUDNESS : 1 } : [];
    });
    cues.sort((one, other) => other.loudness - one.loudness);
    for (const { name, loudness } of distinct(cues, (cue) => cue.name))
      play(SOUNDS[name], loudness);
  };
  const countedSecond = (): number | false => {
    const [{ phase, clockStartsAt, clockEndsAt }, now] = [model.board.value, model.now.value];
    if (phase === 'countdown') return now < clockStartsAt && now;
    return (
      phase === 'realTime' && now < clockEndsAt && now >= clockEndsAt - LAST_SECONDS * 1000 && now
    );
  };
  const stops = [
    enableSound(),
    model.timeline.onBeat(onBeat),
    onChange(countedSecond, (second) => {
      if (second !== false) play(SOUNDS[model.board.peek().phase === 'countdown' ? 'pip' : 'tick']);
    }),
    onChange(
      () => Math.max(0, ...model.pings.value.map(({ at }) => at)),
      (at) => at > 0 && play(SOUNDS.ping),
    ),
    onChange(
      () => model.refused.value,
      () => play(SOUNDS.refusal),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
