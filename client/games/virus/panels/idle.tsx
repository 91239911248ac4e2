import type { JSX } from 'preact';
import { Button } from '#client/app/controls.tsx';
import { compact } from '#client/app/preferences.ts';
import { Missed } from '#client/app/table/seat-list.tsx';
import type { Prospect } from '#client/wording/virus/waiting.ts';
import { words } from '#client/wording/virus.ts';
import type { Board } from '#shared/virus/board.ts';
import { hasClock, isClockRunning } from '#shared/virus/clock.ts';
import { overdueAt } from '#shared/virus/patience.ts';
import { hasFailedDemand } from '#shared/virus/victory.ts';
import { RevealedHand } from '../boss/standing.tsx';
import { type Model, useModel } from '../model.ts';
import { openDemands } from '../scenarios.ts';
import { SkillCards } from '../skills/skill-cards.tsx';
import { HeroBadge } from './pictures.tsx';
import { Revealed } from './team.tsx';

function prospectOnceOut(board: Board): Prospect {
  if (board.spyMode) return 'secret';
  if (hasFailedDemand(board)) return 'failed';
  return openDemands(board).length > 0 ? 'scenario' : 'antidote';
}

function headingOf(model: Model): { title?: string; text?: string | false } {
  const [board, hero] = [model.board.value, model.hero.value];
  if (model.bossPlayer.value) {
    const title = isClockRunning(board) ? words.bossPlayers.heroesAct : words.waiting.title;
    return { title, text: board.turn === 1 && isClockRunning(board) && words.bossPlayers.aim };
  }
  if (!hero) return { title: words.waiting.stances[model.feed.stance] };
  if (hero.status === 'inside') return { title: words.waiting.title };
  const prospect = prospectOnceOut(board);
  return {
    title: words.team.fates[hero.status],
    text:
      hero.returning && prospect !== 'failed'
        ? words.waiting.returning
        : words.waiting.out(prospect, hero.status === 'dead'),
  };
}

/** Names who is awaited, and after a while lets the others move on without them. */
export function Waiting(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const { awaited, phase } = board;
  const hero = model.hero.value;

  const due = Math.min(...awaited.map((one) => overdueAt(board, one)));
  const seconds = Math.ceil((due - model.now.value) / 1000);
  const offersHurry =
    awaited.length > 0 && !isClockRunning(board) && (hasClock(board) || seconds <= 0);
  const { title, text } = headingOf(model);
  return (
    <>
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      {hero?.status !== 'inside' && model.feed.stance !== 'broadcast' && (
        <small>{model.followed.value ? words.waiting.unfollow : words.waiting.follow}</small>
      )}
      {compact.value &&
        board.heroes.map((one) => (
          <Revealed key={one.seat} board={board} hero={one} name={model.nameOf(one.seat)} />
        ))}
      {compact.value &&
        board.bossPlayers.map((one) => (
          <RevealedHand key={one.seat} player={one} name={model.nameOf(one.seat)} />
        ))}
      {phase === 'overtime' && <p>{words.waiting.overtime}</p>}
      {awaited.map(({ seat, kind }) => (
        <p key={seat} class="row">
          <HeroBadge seat={seat} />
          <span>{words.waiting.awaited(model.nameOf(seat), kind)}</span>
        </p>
      ))}
      {awaited.map(({ seat }) => (
        <Missed key={seat} feed={model.feed} seat={seat} />
      ))}
      <SkillCards />
      {model.seat.value !== undefined && offersHurry && (
        <Button hint={words.waiting.hurryHint} {...model.offer({ type: 'hurry' })}>
          {words.waiting.hurry(seconds)}
        </Button>
      )}
    </>
  );
}
