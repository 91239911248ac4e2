import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { setGameRefusals } from '#client/kit/commands/refusals.ts';
import type { GameClient, GameManifest } from './game-client.ts';

export interface LoadedGame extends GameClient {
  sheet: HTMLLinkElement;
}

/** A sheet for no medium is fetched and parsed, and styles nothing. */
const OFF = 'not all';

const sheets = new Map<string, Promise<HTMLLinkElement>>();

function fetchSheet(file: string): Promise<HTMLLinkElement> {
  return new Promise((resolve, reject) => {
    const link = document.createElement('link');
    Object.assign(link, { rel: 'stylesheet', media: OFF, href: new URL(file, import.meta.url) });
    link.onload = () => resolve(link);
    link.onerror = () => {
      link.remove();
      sheets.delete(file);
      reject(new Error(`${file} did not load`));
    };
    document.head.append(link);
  });
}

/** It waits for the style sheet too, so that no screen is ever seen without it. */
export async function loadGame({ styles, load }: GameManifest): Promise<LoadedGame> {
  const fetching = sheets.get(styles) ?? fetchSheet(styles);
  sheets.set(styles, fetching);
  const [client, sheet] = await Promise.all([load(), fetching]);
  return { ...client, sheet };
}

function Styles({ sheet }: Pick<LoadedGame, 'sheet'>): null {
  useLayoutEffect(() => {
    sheet.media = 'all';
    return () => {
      sheet.media = OFF;
    };
  }, [sheet]);
  return null;
}

/** Games may use the same class names and refusal codes, so only the one on the page has a say. */
export function InGame(props: { game: LoadedGame; children: ComponentChildren }): JSX.Element {
  setGameRefusals(props.game.refusals);
  return (
    <>
      {/* It comes first, so that it takes effect before a screen measures itself. */}
      <Styles sheet={props.game.sheet} />
      {props.children}
    </>
  );
}
