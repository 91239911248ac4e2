import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Icon } from '#client/kit/controls/controls.tsx';
import { required } from '#shared/lists.ts';
import type { TableView } from '#shared/table/state.ts';
import type { Avatar, Catalogue, GameManifest } from './game-client.ts';

export const CatalogueContext = createContext<Catalogue | undefined>(undefined);

export function useCatalogue(): Catalogue {
  return required(useContext(CatalogueContext), 'catalogue');
}

export function manifestOf(
  catalogue: Catalogue,
  game: string | undefined,
): GameManifest | undefined {
  return catalogue.find(({ id }) => id === game);
}

export function useManifest(game: string): GameManifest {
  return required(manifestOf(useCatalogue(), game), `game ${game}`);
}

export function useAvatars({ game, options }: TableView): readonly Avatar[] {
  return useManifest(game).avatars(JSON.parse(options));
}

/** A seat's figure, or with none the outline of a free seat. */
export function AvatarBadge({ figure }: { figure?: Avatar }): JSX.Element {
  return (
    <span class={`avatar ${figure ? '' : 'free'}`} style={{ background: figure?.colour }}>
      {figure && <Icon outline={figure.icon} />}
    </span>
  );
}
