import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, Switch } from '#client/kit/controls/controls.tsx';
import { announce } from '#client/kit/controls/toasts.tsx';
import { noteList } from '#client/kit/grammar.ts';
import { type DailyView, totalOf } from '#shared/table/daily.ts';
import type { TableView } from '#shared/table/state.ts';
import { useManifest } from '../catalogue.tsx';
import { warnOf } from '../connection/api.ts';
import { useLoaded } from '../connection/use-loaded.ts';
import { dealWords } from '../home/deal-words.ts';
import { Link } from '../link.tsx';
import { copyFrom } from '../lobby/sharing.tsx';
import { NameForm } from '../pages/name-form.tsx';
import { callAsPlayer } from '../player/player.ts';
import { addressOf } from '../router.ts';
import { dailyWords } from './words.ts';

interface DailyResultProps {
  game: string;
  view: DailyView;
  onNamed?(): void;
}

/** A finished first attempt: its score and how that came about. */
export function DailyResult({
  game,
  view: { day, streak, attempt, boards },
  onNamed,
}: DailyResultProps): JSX.Element | null {
  const { words } = useManifest(game);
  const field = useRef<HTMLTextAreaElement>(null);
  const [isNamed, setNamed] = useState(attempt?.isNamed === true);
  const [name, setName] = useState(attempt?.name ?? '');
  if (!attempt?.result) return null;
  const { seats, result } = attempt;
  const { parts, help, place } = result;
  const score = totalOf(parts);
  const games = boards.find((board) => board.seats === seats)?.games ?? place;
  const link = addressOf(`daily/${game}`);
  const text = dailyWords.shared({
    title: words.daily ?? words.title,
    day,
    seats,
    score,
    parts,
    helped: help,
    days: streak,
    link,
  });
  const copy = async (): Promise<void> =>
    announce((await copyFrom(field.current)) ? dailyWords.copied : dailyWords.copyByHand);
  const choose = (named: boolean): void => {
    setNamed(named);
    callAsPlayer(`daily/${game}/name`, { day, named }).then(onNamed, (error: unknown) => {
      setNamed(!named);
      warnOf(error);
    });
  };
  const rename = async (typed: string): Promise<void> => {
    await callAsPlayer(`daily/${game}/name`, { day, named: true, name: typed });
    setName(typed);
    onNamed?.();
  };
  return (
    <>
      <p class="lines">
        <b class="daily-score">{dailyWords.points(score)}</b>
        {noteList([
          dailyWords.team(seats),
          dailyWords.place(place, games),
          dailyWords.help(help),
          dailyWords.streak(streak),
        ])}
      </p>
      <Button class="inviting" onClick={copy}>
        {dailyWords.copy}
      </Button>
      <ul class="score-parts">
        {parts.map((part) => (
          <li key={part.name} class={`row ${part.count === 0 ? 'muted' : ''}`}>
            <span class="grow">{words.scoreParts?.[part.name]}</span>
            <small>{dailyWords.times(part)}</small>
            <b>{part.count * part.each || 0}</b>
          </li>
        ))}
      </ul>
      <Switch checked={isNamed} onChange={choose}>
        {dailyWords.showName(name)}
      </Switch>
      {isNamed && name === words.unnamedPlayer && (
        <NameForm action={dailyWords.rename} submit={rename} />
      )}
      <textarea
        ref={field}
        class="share-text"
        aria-label={dailyWords.toShare}
        rows={4}
        readOnly
        value={text}
      />
    </>
  );
}

/** At the ending of a daily table. */
export function TablesDailyResult({
  table: { game, watchId },
  day,
}: {
  table: TableView;
  day: string;
}): JSX.Element | null {
  const { scoreParts } = useManifest(game).words;
  const { value: view } = useLoaded(
    async () => scoreParts && callAsPlayer<DailyView>(`daily/${game}?day=${day}`),
    watchId,
  );
  if (!view?.attempt) return null;
  return (
    <section class="stack" aria-label={dailyWords.yours}>
      {view.attempt.watchId === watchId ? (
        <DailyResult game={game} view={view} />
      ) : (
        <p class="muted">{dailyWords.practice}</p>
      )}
      <Link to={`daily/${game}`}>{dealWords.board}</Link>
    </section>
  );
}
