import type { Cue } from '#client/kit/playhead/cues.ts';
import { playCues } from '#client/kit/playhead/cues.ts';
import { play } from '#client/kit/playhead/sound.ts';
import { reducedMotion } from '#client/kit/preferences.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { onChange, stopAll } from '#client/kit/subscriptions.ts';
import type { Board } from '#shared/games/virus/board.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { commandsOf } from '../controls/commands.ts';
import { pingsOf } from '../map/pings.ts';
import type { Model } from '../model.ts';
import { turnClockOf } from '../turn/turn-clock.ts';
import { playheadOf } from './playhead.ts';
import { SOUNDS, type SoundName } from './sounds.ts';
import { isTeleport } from './travels.ts';

export const LAST_SECONDS = 5;
const TEAM_MATE_LOUDNESS = 0.5;
/** On and off by turns, as thrown pieces land and bounce. */
const BOUNCES_MS = [25, 130, 18, 110, 12, 80, 8];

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
  if (fact.type === 'ended' && board.spyMode) return 'event';
  if (fact.type === 'ended') return fact.ending === 'escaped' ? 'escape' : 'blast';
  return CUES[fact.type];
}

/** Gives every beat, the countdown and the clock's last seconds their sound. */
export function playSounds(model: Model): Stop {
  const cueOf = (fact: Fact): Cue | undefined => {
    const [mine, name] = [model.hero.peek()?.seat, soundOf(model.board.peek(), fact)];
    const isTheirs = mine !== undefined && 'seat' in fact && fact.seat !== mine;
    return name && { sound: SOUNDS[name], loudness: isTheirs ? TEAM_MATE_LOUDNESS : 1 };
  };
  const countedSecond = (): number | false => {
    const [{ phase, clockStartsAt, clockEndsAt }, now] = [
      model.board.value,
      turnClockOf(model).now.value,
    ];
    if (phase === 'countdown') return now < clockStartsAt && now;
    return (
      phase === 'realTime' && now < clockEndsAt && now >= clockEndsAt - LAST_SECONDS * 1000 && now
    );
  };
  return stopAll(
    playCues(playheadOf(model), commandsOf(model).refused, { cueOf, refusal: SOUNDS.refusal }),
    playheadOf(model).onBeat((beat) => {
      const isMine = beat.some(
        (fact) => fact.type === 'threw' && fact.seat === model.hero.peek()?.seat,
      );
      // Safari has no vibration.
      if (isMine && !reducedMotion.peek() && model.feed.viewMode === 'playing')
        navigator.vibrate?.(BOUNCES_MS);
    }),
    onChange(countedSecond, (second) => {
      if (second !== false) play(SOUNDS[model.board.peek().phase === 'countdown' ? 'pip' : 'tick']);
    }),
    onChange(
      () => Math.max(0, ...pingsOf(model).value.map(({ at }) => at)),
      (at) => at > 0 && play(SOUNDS.ping),
    ),
  );
}
