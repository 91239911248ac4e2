import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { Sheet } from '#client/kit/controls/sheet.tsx';
import { bleeds } from '#shared/games/virus/heroes/bleeding.ts';
import { healthOf } from '#shared/games/virus/map/occupants.ts';
import { EventFace } from '../art/card-faces.tsx';
import { eventIcon } from '../art/event-icons.ts';
import { ICONS } from '../art/icons.ts';
import { Amount } from '../art/pictures.tsx';
import { Ledger } from '../creatures/ledger.tsx';
import { Stock } from '../economy/stock.tsx';
import { GameLog } from '../log/log.tsx';
import { followingOf } from '../map/following.ts';
import { GOALS, Mission } from '../mission/mission.tsx';
import { useModel } from '../model.ts';
import { screenWords } from '../screen/words.ts';
import { eventWords } from '../turn/event-words.ts';
import { BossAmounts } from '../variants/boss/standing.tsx';
import { heroLook } from './heroes.ts';
import { Team } from './team.tsx';
import { heroWords } from './words.ts';

const briefingOpen = signal(false);

function Briefing(): JSX.Element {
  const model = useModel();
  const [{ event }, hero] = [model.board.value, model.hero.value];
  return (
    <>
      <Mission />
      {event && <EventFace event={event} />}
      {hero && !model.bossPlayer.value && <Stock hero={hero} />}
      <Ledger />
      <Team />
      <GameLog />
    </>
  );
}

/** A small screen's one line of figures, event and goals. A tap opens them in full, with the log. */
export function Vitals(): JSX.Element {
  const model = useModel();
  const [board, player] = [model.board.value, model.bossPlayer.value];
  const hero = !player && (model.hero.value ?? followingOf(model).hero.value);
  const open = (): void => {
    briefingOpen.value = true;
  };
  return (
    <section class="vitals" aria-label={screenWords.briefing}>
      {player && (
        <p class="counters">
          <BossAmounts player={player} />
        </p>
      )}
      {hero && (
        <p class="counters" style={{ '--hero': heroLook(model.avatarOf(hero.seat)).colour }}>
          <Amount
            of="hitPoints"
            label={heroWords.hitPoints}
            hint={bleeds(board, hero) ? heroWords.youBleed : undefined}
          >
            {healthOf(hero)}
            <small>/{hero.hitPoints}</small>
            {bleeds(board, hero) && <Icon outline={ICONS.blooder} label={heroWords.bleeding} />}
          </Amount>
          <Amount of="cube" label={heroWords.cubes}>
            {hero.stock.cube}
          </Amount>
          <Amount of="bullet" label={heroWords.bullets}>
            {hero.stock.bullet}
          </Amount>
        </p>
      )}
      <button type="button" aria-haspopup="dialog" onClick={open}>
        <span class="spoken">{screenWords.openBriefing}</span>
        <span class="event">
          {board.event && <Icon outline={eventIcon(board.event.name)} />}
          <span>{board.event && eventWords.name(board.event.name)}</span>
        </span>
        {GOALS.map(({ icon, isDone }) => (
          <span key={icon} class={isDone(board) ? 'good-text' : ''}>
            <Icon outline={isDone(board) ? ICONS.done : icon} />
          </span>
        ))}
        <span class="more" />
      </button>
      <Sheet title={screenWords.briefing} open={briefingOpen}>
        <Briefing />
      </Sheet>
    </section>
  );
}
