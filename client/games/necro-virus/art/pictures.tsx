import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { imageOf } from '#client/map/art.ts';
import type { Depot, Survivor } from '#shared/games/necro-virus/board.ts';
import type { Resource } from '#shared/games/necro-virus/vocabulary.ts';
import { RESOURCES } from '#shared/games/necro-virus/vocabulary.ts';
import { useModel } from '../model.ts';
import { RESOURCE_NAMES } from '../nouns.ts';
import { playerWords } from '../players/words.ts';
import { ICONS } from './icons.ts';
import { RESOURCE_COLOURS } from './palette.ts';
import { survivorArt } from './portraits.ts';
export function Portrait({
  survivor: { id, seat, bitten },
}: {
  survivor: Pick<Survivor, 'id' | 'seat' | 'bitten'>;
}): JSX.Element {
  return (
    <img class="token" src={imageOf(survivorArt(id, useModel().avatarOf(seat), bitten))} alt="" />
  );
}

export function ResourceIcon({ resource }: { resource: Resource }): JSX.Element {
  return (
    <span style={{ color: RESOURCE_COLOURS[resource] }}>
      <Icon outline={ICONS[resource]} label={RESOURCE_NAMES[resource]} />
    </span>
  );
}

export function DepotRow({ depot }: { depot: Depot }): JSX.Element {
  return (
    <span class="depot">
      {RESOURCES.map((resource) => (
        <span key={resource} data-hint={playerWords.resources[resource]}>
          <ResourceIcon resource={resource} />
          <b>{depot[resource]}</b>
        </span>
      ))}
    </span>
  );
}
