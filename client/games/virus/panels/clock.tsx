import type { JSX } from 'preact';
import { OVERTIME_MS } from '#shared/virus/limits.ts';
import type { Phase } from '#shared/virus/vocabulary.ts';
import { useModel } from '../model.ts';
import { LAST_SECONDS } from '../show/cues.ts';

const AMBER_SECONDS = 10;

const STOPPED: Partial<Record<Phase, string>> = {
  setup: 'Setup',
  event: 'Event',
  ready: 'Get ready',
  slow: 'Creatures',
  turnEnd: 'Resupply',
  ended: 'Game over',
};

export function Clock(): JSX.Element {
  const model = useModel();
  const { phase, clockStartsAt, clockEndsAt } = model.board.value;
  const stopped = STOPPED[phase];
  if (stopped) {
    return (
      <div class="clock stopped">
        <strong>{stopped}</strong>
        <small>Clock stopped</small>
      </div>
    );
  }
  const secondsUntil = (time: number): number =>
    Math.max(0, Math.ceil((time - model.now.value) / 1000));
  if (phase === 'overtime') {
    return (
      <div class="clock red">
        <strong>0:00</strong>
        <small>{secondsUntil(clockEndsAt + OVERTIME_MS)} s to finish</small>
      </div>
    );
  }
  const total = (clockEndsAt - clockStartsAt) / 1000;
  const left = Math.min(total, secondsUntil(clockEndsAt));
  const urgency = left <= LAST_SECONDS ? 'red' : left <= AMBER_SECONDS ? 'amber' : '';
  const count = Math.max(1, secondsUntil(clockStartsAt));
  return (
    <>
      <div class={`clock ${urgency}`} role="timer">
        <strong key={urgency === 'red' && left}>
          {Math.floor(left / 60)}:{String(left % 60).padStart(2, '0')}
        </strong>
        <span class="gauge" style={{ '--full': left / total }} />
      </div>
      {urgency === 'red' && left > 0 && <div key={left} class="screen-flash beat" />}
      <p class="spoken" role="alert">
        {urgency === 'amber' && `${AMBER_SECONDS} seconds left`}
        {urgency === 'red' && `${LAST_SECONDS} seconds left`}
      </p>
      {phase === 'countdown' && (
        <p key={count} class="countdown">
          {count}
        </p>
      )}
    </>
  );
}
