import type { JSX } from 'preact';
import { Button, Switch } from '#client/kit/controls/controls.tsx';
import { standingClaims } from '#shared/games/virus/clues/claims.ts';
import { candidateRooms } from '#shared/games/virus/clues/clues.ts';
import { commandsOf } from '../controls/commands.ts';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { matchesText } from './matches.ts';
import { cluesOf } from './shown-clues.ts';
import { claimWords } from './spy-words.ts';

/** V-75: one lie cannot lock the game, as the token can be placed without it. */
export function TrustPanel(): JSX.Element {
  const model = useModel();
  const [board, intent] = [model.board.value, selectionOf(model).intent.value];
  const claims = standingClaims(board);
  const cards = claims
    .map(({ id }) => id)
    .filter((id) => intent.kind === 'trust' && intent.cards.includes(id));
  const trust = (id: number, trusted: boolean): void => {
    const others = cards.filter((card) => card !== id);
    selectionOf(model).intent.value = { kind: 'trust', cards: trusted ? [...others, id] : others };
  };
  const [cell, ...more] = candidateRooms(board, cluesOf(model).inPlay.value);
  const placing =
    cell && more.length === 0
      ? commandsOf(model).offer({ type: 'trustClaims', cards, cell })
      : { whyNot: claimWords.notSingledOut, onClick: () => undefined };
  return (
    <>
      <h1>{claimWords.trustTitle}</h1>
      <p>{claimWords.howToTrust}</p>
      {claims.map(({ id, seat, claim }) => (
        <Switch key={id} checked={cards.includes(id)} onChange={(trusted) => trust(id, trusted)}>
          {claimWords.claimBy(model.nameOf(seat), claim)}
        </Switch>
      ))}
      <p class={placing.whyNot ? 'muted' : 'good-text'}>
        {matchesText(model.board.value, cluesOf(model).inPlay.value)}
      </p>
      <Button class="primary" keys="Enter" {...placing}>
        {claimWords.placeToken}
      </Button>
    </>
  );
}
