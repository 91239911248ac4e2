import type { JSX } from 'preact';
import { isolated, noteList } from '#client/kit/grammar.ts';
import type { Camera } from '#client/map/camera.ts';
import { presenceOf } from '#client/shell/table/seat-list.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import { isFound, standingClaims } from '#shared/games/virus/clues/claims.ts';
import { isInCombat } from '#shared/games/virus/combat/combat.ts';
import { healthOf } from '#shared/games/virus/map/occupants.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { clueWords } from '../clues/words.ts';
import { Ledger } from '../creatures/ledger.tsx';
import { doingOf, Tokens } from '../heroes/team.tsx';
import { TraitIcons } from '../heroes/traits.tsx';
import { teamWords } from '../heroes/words.ts';
import { followingOf } from '../map/following.ts';
import { worldOf } from '../map/geometry.ts';
import { OpenDemands } from '../mission/demands.tsx';
import { missionWords } from '../mission/words.ts';
import { useModel } from '../model.ts';

function MateChip({ camera, hero }: { camera: Camera; hero: Hero }): JSX.Element {
  const model = useModel();
  const [board, name] = [model.board.value, model.nameOf(hero.seat)];
  const holder = model.feed.table.value?.seats[hero.seat];
  const follows = model.hero.value?.status !== 'inside';
  const press = (): void => {
    if (follows) followingOf(model).toggle(hero.seat);
    else camera.lookAt(worldOf(hero.cell));
  };
  const absent = hero.status !== 'inside' || (holder && !holder.connected && !holder.bot);
  return (
    <button
      type="button"
      class={`mate-chip ${isInCombat(board, hero) ? 'fighting' : ''} ${absent ? 'absent' : ''}`}
      aria-pressed={follows ? followingOf(model).seat.value === hero.seat : undefined}
      data-hint={noteList([isolated(name), holder && presenceOf(holder), doingOf(board, hero)])}
      onClick={press}
    >
      <span class="spoken">{follows ? teamWords.follow(name) : teamWords.show(name)}</span>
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
    missionWords.claim(model.nameOf(seat), claim),
  );
  const clues = isFound(board) ? [] : [...board.clues.map(clueWords.text), ...claims];
  return (
    <div class="chips">
      <div class="grow">
        <Ledger />
        <p class="amounts">
          {hero && <TraitIcons hero={hero} />}
          {hero && <Tokens hero={hero} />}
        </p>
        <OpenDemands />
        {clues.length > 0 && <small class="clue">{noteList(clues)}</small>}
      </div>
      {board.heroes.map(
        (mate) => mate !== hero && <MateChip key={mate.seat} camera={camera} hero={mate} />,
      )}
    </div>
  );
}
