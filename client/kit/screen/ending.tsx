import type { ComponentChildren, JSX } from 'preact';
import { EndOfGameLinks } from '#client/shell/table/end-of-game-links.tsx';
import type { Feed } from '../feed.ts';

interface ResultProps {
  title: string;
  /** As the viewer sees it, or else the team. */
  won: boolean;
  story: string;
}

/** The head of an ending, at the table and in a replay's summary. */
export function GameResult({ title, won, story }: ResultProps): JSX.Element {
  return (
    <>
      <h1 class={`verdict ${won ? 'good-text' : 'enemy-text'}`}>{title}</h1>
      <p>{story}</p>
    </>
  );
}

interface EndingProps {
  feed: Feed;
  /** The green button, for a game that knows a better way on than a rematch. */
  next?: ComponentChildren;
  /** What the rematch is called, where it is not the same game again. */
  rematch?: string;
  /** What comes after the ways on. */
  last?: ComponentChildren;
  children: ComponentChildren;
}

/** A game's account of its end, and where to go from there. */
export function EndingFrame({ feed, next, rematch, last, children }: EndingProps): JSX.Element {
  return (
    <>
      {children}
      {next}
      <EndOfGameLinks feed={feed} urgesRematch={!next} rematchLabel={rematch} />
      {last}
    </>
  );
}
