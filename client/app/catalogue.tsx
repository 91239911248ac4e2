import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { required } from '#shared/lists.ts';
import type { TableView } from '#shared/table/state.ts';
import { Icon } from './controls.tsx';
import type { Avatar, Catalogue, GameCover } from './game-client.ts';

export const CatalogueContext = createContext<Catalogue | undefined>(undefined);

export function useCatalogue(): Catalogue {
  return required(useContext(CatalogueContext), 'catalogue');
}

export function coverOf(catalogue: Catalogue, game: string | undefined): GameCover | undefined {
  return catalogue.find(({ id }) => id === game);
}

export function useCover(game: string): GameCover {
  return required(coverOf(useCatalogue(), game), `game ${game}`);
}

export function useAvatars({ game, options }: TableView): readonly Avatar[] {
  return useCover(game).avatars(JSON.parse(options));
}

/** A seat's figure, or with none the outline of a free seat. */
export function AvatarBadge({ figure }: { figure?: Avatar }): JSX.Element {
  return (
    <span class={`avatar ${figure ? '' : 'free'}`} style={{ background: figure?.colour }}>
      {figure && <Icon outline={figure.icon} />}
    </span>
  );
}
