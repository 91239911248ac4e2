// What a chat program shows for a link. It keeps that for good, so nothing in it may change or be secret.
import type { Request } from 'express';
import type { Game } from '#server/table/game.ts';
import type { Page } from '#shared/table/pages.ts';
import type { AddressLimits } from './address-limits.ts';
import type { ApiSetup } from './api.ts';
import { findTable } from './lookup.ts';

/** Gives the tags for a page's head. */
export type Previews = (request: Request, page: Page) => Promise<string>;

export interface PreviewSetup extends Pick<ApiSetup, 'store' | 'site' | 'tables' | 'basePath'> {
  games: readonly Game[];
}

const SITE = 'Virus Lab';
const PITCH = 'It opens in your browser, with no account and nothing to install.';
/** `Host` is whatever the caller sent, and only such a one may go into the page. */
const PLAIN_HOST = /^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/i;

function titleOf(page: Page, game: Game | undefined): string {
  if (page.section === 'g') return `Game night at ${SITE}`;
  if (!game) return SITE;
  return page.section === 't' ? `A table of ${game.title}` : game.title;
}

export function previews(setup: PreviewSetup, limits: AddressLimits): Previews {
  /** Naming the game tells that a code is right, so it counts as a guess like any other. */
  const gameAt = async (request: Request, code: string): Promise<string | undefined> => {
    try {
      await limits.assertNotGuessing(request);
      return (await findTable(setup, code)).game;
    } catch (error) {
      await limits.countIfWrongCode(request, error);
      return undefined;
    }
  };

  return async (request, page) => {
    // A browser that is opening the page shows no preview, and is about to ask for the table itself.
    const looksUp = page.section === 't' && request.get('sec-fetch-mode') !== 'navigate';
    const id =
      looksUp && page.code ? await gameAt(request, page.code) : 'game' in page && page.game;
    const game = setup.tables.gameNamed(id || '');
    const host = request.get('host') ?? '';
    const isSecure = request.secure || request.get('x-forwarded-proto') === 'https';
    const site = PLAIN_HOST.test(host) ? `${isSecure ? 'https' : 'http'}://${host}` : '';
    const tags = {
      site_name: SITE,
      type: 'website',
      title: titleOf(page, game),
      description: PITCH,
      image: `${site}${setup.basePath}/previews/${(game ?? setup.games[0])?.id}.jpg`,
    };
    const metas = Object.entries(tags).map(
      ([name, text]) => `<meta property="og:${name}" content="${text}">`,
    );
    return `${metas.join('')}<meta name="twitter:card" content="summary_large_image">`;
  };
}
