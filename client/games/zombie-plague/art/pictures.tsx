import type { JSX } from 'preact';
import { imageOf } from '#client/map/art.ts';
import type { Direction } from '#shared/games/zombie-plague/map/grid.ts';
import { range } from '#shared/lists.ts';
import { HORDE } from '../humans/avatars.ts';
import { tokenOf } from '../map/layers/figures.ts';
import { useModel } from '../model.ts';
import { oddsWords } from '../plans/words.ts';
import { screenWords } from '../screen/words.ts';
import { angleOf } from './geometry.ts';
import { dieArt, zombieArt } from './tokens.ts';

/** With no id, it is the horde's. */
export function Token({ id, gone }: { id?: string; gone?: boolean }): JSX.Element {
  const { names, board } = useModel();
  const art = id ? tokenOf(names.value, id, board.value.zombies[id]?.was) : zombieArt(HORDE);
  return <img class={gone ? 'token gone' : 'token'} src={imageOf(art)} alt="" />;
}

export function Die({ face }: { face: number }): JSX.Element {
  return <img class="die" src={imageOf(dieArt(face))} alt={oddsWords.die(face)} />;
}

/** It points as it would on the map. */
export function Arrow({ toward }: { toward: Direction }): JSX.Element {
  return (
    <svg
      class="icon"
      viewBox="0 0 512 512"
      aria-hidden="true"
      style={{ rotate: `${angleOf(toward)}rad` }}
    >
      <path d="M256 30 450 260H322V480H190V260H62Z" />
    </svg>
  );
}

export function Pips({ left, of }: { left: number; of: number }): JSX.Element {
  return (
    <span class="pips" role="img" aria-label={screenWords.points(left)}>
      {range(Math.max(left, of)).map((pip) => (
        <i key={pip} class={pip < left ? 'left' : ''} />
      ))}
    </span>
  );
}
