import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '#client/app/controls.tsx';
import { Sheet } from '#client/app/sheet.tsx';
import { words } from '#client/wording/virus.ts';
import { healthOf } from '#shared/virus/occupants.ts';
import { eventIcon } from '../art/event-icons.ts';
import { ICONS } from '../art/icons.ts';
import { BossAmounts } from '../boss/standing.tsx';
import { heroLook } from '../heroes.ts';
import { useModel } from '../model.ts';
import { EventFace } from './faces.tsx';
import { Ledger } from './ledger.tsx';
import { Log } from './log.tsx';
import { GOALS, Mission } from './mission.tsx';
import { Amount } from './pictures.tsx';
import { Stock } from './stock.tsx';
import { Team } from './team.tsx';
import { TraitIcons } from './traits.tsx';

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
      <Log />
    </>
  );
}

/** A small screen's one line of figures, event and goals. A tap opens them in full, with the log. */
export function Vitals(): JSX.Element {
  const model = useModel();
  const [board, player] = [model.board.value, model.bossPlayer.value];
  const hero = !player && (model.hero.value ?? model.followed.value);
  const open = (): void => {
    briefingOpen.value = true;
  };
  return (
    <section class="vitals" aria-label={words.screen.briefing}>
      {player && (
        <p class="counters">
          <BossAmounts player={player} />
        </p>
      )}
      {hero && (
        <p class="counters" style={{ '--hero': heroLook(model.avatarOf(hero.seat)).colour }}>
          <Amount
            of="hitPoints"
            label={words.hero.hitPoints}
            hint={hero.wounds.some(({ deep }) => deep) ? words.hero.youBleed : undefined}
          >
            {healthOf(hero)}
            <small>/{hero.hitPoints}</small>
            {hero.wounds.some(({ deep }) => deep) && (
              <Icon outline={ICONS.blooder} label={words.hero.bleeding} />
            )}
          </Amount>
          <Amount of="cube" label={words.hero.cubes}>
            {hero.stock.cube}
          </Amount>
          <Amount of="bullet" label={words.hero.bullets}>
            {hero.stock.bullet}
          </Amount>
          <TraitIcons hero={hero} />
        </p>
      )}
      <button type="button" aria-haspopup="dialog" onClick={open}>
        <span class="spoken">{words.screen.openBriefing}</span>
        <span class="event">
          {board.event && <Icon outline={eventIcon(board.event.name)} />}
          <span>{board.event && words.events.name(board.event.name)}</span>
        </span>
        {GOALS.map(({ icon, isDone }) => (
          <span key={icon} class={isDone(board) ? 'good-text' : ''}>
            <Icon outline={isDone(board) ? ICONS.done : icon} />
          </span>
        ))}
        <span class="more" />
      </button>
      <Sheet title={words.screen.briefing} open={briefingOpen}>
        <Briefing />
      </Sheet>
    </section>
  );
}
