import type { JSX } from 'preact';
import { OVERTIME_MS } from '#shared/games/virus/limits.ts';
import { heroesInside } from '#shared/games/virus/map/occupants.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { LAST_SECONDS } from '../effects/cues.ts';
import { useModel } from '../model.ts';
import { clockWords } from '../screen/words.ts';
import { turnClockOf } from './turn-clock.ts';

const AMBER_SECONDS = 10;

/** VV-1 */
function YetToPass(): JSX.Element {
  const model = useModel();
  const seats = heroesInside(model.board.value).flatMap(({ seat, done }) => (done ? [] : seat));
  const text = clockWords.namesToPass(seats.map(model.nameOf));
  return (
    <div class="clock passing" role="status" data-hint={text}>
      <span class="spoken">{text}</span>
      <span class="row">
        {seats.map((seat) => (
          <HeroBadge key={seat} seat={seat} />
        ))}
      </span>
      <small aria-hidden="true">{clockWords.toPass}</small>
    </div>
  );
}

export function Clock(): JSX.Element {
  const model = useModel();
  const { phase, clockStartsAt, clockEndsAt } = model.board.value;
  const clocked = hasClock(model.board.value);
  if (!clocked && phase === 'realTime') return <YetToPass />;
  const stopped = clockWords.phases[phase] ?? (!clocked && clockWords.allPassed);
  if (stopped) {
    return (
      <div class="clock stopped">
        <strong>{stopped}</strong>
        <small>{clocked ? clockWords.stopped : clockWords.none}</small>
      </div>
    );
  }
  const secondsUntil = (time: number): number =>
    Math.max(0, Math.ceil((time - turnClockOf(model).now.value) / 1000));
  if (phase === 'overtime') {
    return (
      <div class="clock red">
        <strong>{clockWords.time(0)}</strong>
        <small>{clockWords.overtime(secondsUntil(clockEndsAt + OVERTIME_MS))}</small>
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
        <strong key={urgency === 'red' && left}>{clockWords.time(left)}</strong>
        <span class="gauge" style={{ '--full': left / total }} />
      </div>
      {urgency === 'red' && left > 0 && <div key={left} class="screen-flash beat" />}
      <p class="spoken" role="alert">
        {urgency === 'amber' && clockWords.warning(AMBER_SECONDS)}
        {urgency === 'red' && clockWords.warning(LAST_SECONDS)}
      </p>
      {phase === 'countdown' && (
        <p key={count} class="countdown">
          {count}
        </p>
      )}
    </>
  );
}
