import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { perModel } from '#client/kit/model.ts';
import type { Hero } from '#shared/games/virus/board.ts';
import type { Fact } from '#shared/games/virus/facts.ts';
import { heroesIn } from '#shared/games/virus/map/occupants.ts';
import { playsQuickly } from '#shared/games/virus/turn/quick-play.ts';
import { ICONS } from '../art/icons.ts';
import { playheadOf } from '../effects/playhead.ts';
import { logWords } from '../log/words.ts';
import { type Model, useModel } from '../model.ts';
import type { RecapItem } from './recap.ts';
import { byUrgency, HURTS, recapSince } from './recap.ts';
import { recapWords } from './recap-words.ts';
import { QuickPlaySwitch } from './standing-orders.tsx';

/** The stop before the shop, at which a player in quick play is told what was settled for them. */
export const recapOf = perModel(({ board, feed, log, prompt }: Model) => {
  const readTurn = new UnsentChoice(feed, 'recap', () => '', 0);
  const isShown = computed(
    () =>
      feed.viewMode === 'playing' &&
      prompt.value?.kind === 'shop' &&
      playsQuickly(board.value, prompt.value.seat) &&
      readTurn.value < board.value.turn &&
      recapSince(log.value, 'clockEnded').length > 0,
  );
  const putAway = (): void => {
    readTurn.value = board.peek().turn;
  };
  return { isShown, putAway };
});

function Item({ item }: { item: RecapItem }): JSX.Element {
  const {
    board: { value: board },
    nameOf,
  } = useModel();
  if (item.kind === 'fact') {
    const hurts = HURTS.includes(item.fact.type);
    return (
      <li class={hurts ? 'enemy-text' : 'muted'}>
        <Icon outline={hurts ? ICONS.wound : ICONS.event} />
        {logWords.line(item.fact, nameOf)}
      </li>
    );
  }
  if (item.kind === 'arrivals')
    return (
      <li>
        <Icon outline={ICONS.zombie} />
        {recapWords[board.phase === 'ready' ? 'brought' : 'bred'](item.creatures)}
      </li>
    );
  const isThere = item.creatures.some(({ id }) => board.creatures[id]?.cell === item.to);
  const reached = isThere ? heroesIn(board, item.to).map(({ seat }) => nameOf(seat)) : [];
  return (
    <li class={reached.length > 0 ? 'costly-text' : ''}>
      <Icon outline={ICONS[item.sense]} />
      {recapWords.march(item.creatures, item.sense, item.rooms, reached)}
    </li>
  );
}

export function RecapList({ since }: { since: Fact['type'] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <ul class="recap" tabIndex={0}>
      {byUrgency(recapSince(useModel().log.value, since)).map((item, at) => (
        <Item key={at} item={item} />
      ))}
    </ul>
  );
}

export function RecapPanel({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const goOn = (): void => {
    playheadOf(model).skip();
    recapOf(model).putAway();
  };
  return (
    <>
      <h1>{recapWords.title}</h1>
      <RecapList since="clockEnded" />
      <div class="row go-on">
        <QuickPlaySwitch hero={hero} />
        <Button class="primary grow" keys="Enter" onClick={goOn}>
          {recapWords.goOn}
        </Button>
      </div>
    </>
  );
}
