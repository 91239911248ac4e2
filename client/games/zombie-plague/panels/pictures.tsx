import type { JSX } from 'preact';
import { imageOf } from '#client/stage/art.ts';
import { words } from '#client/wording/zombie-plague.ts';
import { range } from '#shared/lists.ts';
import type { Direction } from '#shared/zombie-plague/grid.ts';
import { angleOf } from '../art/geometry.ts';
import { dieArt, zombieArt } from '../art/tokens.ts';
import { HORDE } from '../figures.ts';
import { tokenOf } from '../layers/figures.ts';
import { useModel } from '../model.ts';

/** With no id, it is the horde's. */
export function Token({ id, gone }: { id?: string; gone?: boolean }): JSX.Element {
  const { cast, board } = useModel();
  const art = id ? tokenOf(cast.value, id, board.value.zombies[id]?.was) : zombieArt(HORDE);
  return <img class={gone ? 'token gone' : 'token'} src={imageOf(art)} alt="" />;
}

export function Die({ face }: { face: number }): JSX.Element {
  return <img class="die" src={imageOf(dieArt(face))} alt={words.odds.die(face)} />;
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
    <span class="pips" role="img" aria-label={words.screen.points(left)}>
      {range(Math.max(left, of)).map((pip) => (
        <i key={pip} class={pip < left ? 'left' : ''} />
      ))}
    </span>
  );
}
