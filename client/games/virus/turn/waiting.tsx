import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { compact } from '#client/kit/preferences.ts';
import { AbsentPlayerNotice } from '#client/shell/table/seat-list.tsx';
import type { Board } from '#shared/games/virus/board.ts';
import { isAntidoteOut } from '#shared/games/virus/map/way-out.ts';
import { hasClock, isClockRunning } from '#shared/games/virus/turn/clock.ts';
import { overdueAt } from '#shared/games/virus/turn/overdue.ts';
import { hasFailedDemand, isMissionDone } from '#shared/games/virus/turn/victory.ts';
import { openDemands } from '#shared/games/virus/variants/demands.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { commandsOf } from '../controls/commands.ts';
import { Revealed } from '../heroes/team.tsx';
import { teamWords } from '../heroes/words.ts';
import { followingOf } from '../map/following.ts';
import { type Model, useModel } from '../model.ts';
import { RevealedHand } from '../variants/boss/standing.tsx';
import { bossPlayerWords } from '../variants/boss/words.ts';
import { SkillCards } from '../variants/skills/skill-cards.tsx';
import { turnClockOf } from './turn-clock.ts';
import type { Prospect } from './words.ts';
import { waitingWords } from './words.ts';

function prospectOnceOut(board: Board): Prospect {
  if (board.spyMode) return 'secret';
  if (hasFailedDemand(board)) return 'failed';
  if (isMissionDone(board)) return 'won';
  if (isAntidoteOut(board)) return 'onlyScenario';
  return openDemands(board).length > 0 ? 'scenario' : 'antidote';
}

function headingOf(model: Model): { title?: string; text?: string | false } {
  const [board, hero] = [model.board.value, model.hero.value];
  if (model.bossPlayer.value) {
    const title = isClockRunning(board) ? bossPlayerWords.heroesAct : waitingWords.title;
    return { title, text: board.turn === 1 && isClockRunning(board) && bossPlayerWords.aim };
  }
  if (!hero || model.feed.viewMode === 'replay')
    return { title: waitingWords.stances[model.feed.viewMode] };
  if (hero.status === 'inside') return { title: waitingWords.title };
  const prospect = prospectOnceOut(board);
  const isChecked = model.log.value.some(
    (fact) => fact.type === 'infectionChecked' && fact.seat === hero.seat,
  );
  return {
    title: teamWords.fates[hero.status],
    text:
      hero.returning && prospect !== 'failed'
        ? waitingWords.returning
        : waitingWords.out(prospect, hero.status === 'dead' && !isChecked),
  };
}

/** Names who is awaited, and after a while lets the others move on without them. */
export function Waiting(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const { awaited, phase } = board;
  const hero = model.hero.value;

  const due = Math.min(...awaited.map((one) => overdueAt(board, one)));
  const seconds = Math.ceil((due - turnClockOf(model).now.value) / 1000);
  const isPaceUp = awaited.every(({ seat }) => model.feed.table.value?.seats[seat]?.overdue);
  const offersHurry =
    awaited.length > 0 && !isClockRunning(board) && (hasClock(board) || (seconds <= 0 && isPaceUp));
  const { title, text } = headingOf(model);
  return (
    <>
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      {hero?.status !== 'inside' && model.feed.viewMode !== 'broadcast' && (
        <small>{followingOf(model).hero.value ? waitingWords.unfollow : waitingWords.follow}</small>
      )}
      {compact.value &&
        board.heroes.map((one) => (
          <Revealed key={one.seat} board={board} hero={one} name={model.nameOf(one.seat)} />
        ))}
      {compact.value &&
        board.bossPlayers.map((one) => (
          <RevealedHand key={one.seat} player={one} name={model.nameOf(one.seat)} />
        ))}
      {phase === 'overtime' && <p>{waitingWords.overtime}</p>}
      {awaited.map(({ seat, kind }) => (
        <p key={seat} class="row">
          <HeroBadge seat={seat} />
          <span>{waitingWords.awaited(model.nameOf(seat), kind)}</span>
        </p>
      ))}
      {awaited.map(({ seat }) => (
        <AbsentPlayerNotice key={seat} feed={model.feed} seat={seat} />
      ))}
      <SkillCards />
      {model.seat.value !== undefined && offersHurry && (
        <Button hint={waitingWords.hurryHint} {...commandsOf(model).offer({ type: 'hurry' })}>
          {waitingWords.hurry(seconds)}
        </Button>
      )}
    </>
  );
}
