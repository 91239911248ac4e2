import type { JSX } from 'preact';
import { Button, Switch } from '#client/app/controls.tsx';
import { words } from '#client/wording/virus.ts';
import { standingClaims } from '#shared/virus/claims.ts';
import { candidateRooms } from '#shared/virus/clues.ts';
import { useModel } from '../model.ts';
import { matchesText } from '../panels/mission.tsx';

/** V-75: one lie cannot lock the game, as the token can be placed without it. */
export function TrustPanel(): JSX.Element {
  const model = useModel();
  const [board, intent] = [model.board.value, model.intent.value];
  const claims = standingClaims(board);
  const cards = claims
    .map(({ id }) => id)
    .filter((id) => intent.kind === 'trust' && intent.cards.includes(id));
  const trust = (id: number, trusted: boolean): void => {
    const others = cards.filter((card) => card !== id);
    model.intent.value = { kind: 'trust', cards: trusted ? [...others, id] : others };
  };
  const [cell, ...more] = candidateRooms(board, model.cluesInPlay.value);
  const placing =
    cell && more.length === 0
      ? model.offer({ type: 'trustClaims', cards, cell })
      : { whyNot: words.claims.notSingledOut, onClick: () => undefined };
  return (
    <>
      <h1>{words.claims.trustTitle}</h1>
      <p>{words.claims.howToTrust}</p>
      {claims.map(({ id, seat, claim }) => (
        <Switch key={id} checked={cards.includes(id)} onChange={(trusted) => trust(id, trusted)}>
          {words.claims.claimBy(model.nameOf(seat), claim)}
        </Switch>
      ))}
      <p class={placing.whyNot ? 'muted' : 'good-text'}>
        {matchesText(model.board.value, model.cluesInPlay.value)}
      </p>
      <Button class="primary" keys="Enter" {...placing}>
        {words.claims.placeToken}
      </Button>
    </>
  );
}
