import type { JSX } from 'preact';
import { presenceOf } from '#client/app/table/seat-list.tsx';
import type { Camera } from '#client/stage/camera.ts';
import { isolated, noteList } from '#client/wording/grammar.ts';
import { words } from '#client/wording/virus.ts';
import type { Hero } from '#shared/virus/board.ts';
import { isFound, standingClaims } from '#shared/virus/claims.ts';
import { isInCombat } from '#shared/virus/combat.ts';
import { healthOf } from '#shared/virus/occupants.ts';
import { worldOf } from '../layers/geometry.ts';
import { useModel } from '../model.ts';
import { OpenDemands } from './demands.tsx';
import { Ledger } from './ledger.tsx';
import { HeroBadge } from './pictures.tsx';
import { doingOf, Tokens } from './team.tsx';

function MateChip({ camera, hero }: { camera: Camera; hero: Hero }): JSX.Element {
  const model = useModel();
  const [board, name] = [model.board.value, model.nameOf(hero.seat)];
  const holder = model.feed.table.value?.seats[hero.seat];
  const follows = model.hero.value?.status !== 'inside';
  const press = (): void => {
    if (follows) model.toggleFollowing(hero.seat);
    else camera.lookAt(worldOf(hero.cell));
  };
  const absent = hero.status !== 'inside' || (holder && !holder.connected && !holder.bot);
  return (
    <button
      type="button"
      class={`mate-chip ${isInCombat(board, hero) ? 'fighting' : ''} ${absent ? 'absent' : ''}`}
      aria-pressed={follows ? model.followedSeat.value === hero.seat : undefined}
      data-hint={noteList([isolated(name), holder && presenceOf(holder), doingOf(board, hero)])}
      onClick={press}
    >
      <span class="spoken">{follows ? words.team.follow(name) : words.team.show(name)}</span>
      <HeroBadge seat={hero.seat} />
      <b>{hero.done && board.phase === 'realTime' ? '✓' : `♥${healthOf(hero)}`}</b>
    </button>
  );
}

/** On a small screen, what the side panels would show lies along the top of the map. */
export function Chips({ camera }: { camera: Camera }): JSX.Element {
  const model = useModel();
  const [board, hero] = [model.board.value, model.hero.value];
  const claims = standingClaims(board).map(({ seat, claim }) =>
    words.mission.claim(model.nameOf(seat), claim),
  );
  const clues = isFound(board) ? [] : [...board.clues.map(words.clues.text), ...claims];
  return (
    <div class="chips">
      <div class="grow">
        <Ledger />
        <p class="amounts">{hero && <Tokens hero={hero} />}</p>
        <OpenDemands />
        {clues.length > 0 && <small class="clue">{noteList(clues)}</small>}
      </div>
      {board.heroes.map(
        (mate) => mate !== hero && <MateChip key={mate.seat} camera={camera} hero={mate} />,
      )}
    </div>
  );
}
