import type { JSX } from 'preact';
import { PricedButton } from '#client/kit/controls/controls.tsx';
import { useModel } from '../model.ts';
import { commandsOf } from '../moves/commands.ts';
import { turnWords } from './words.ts';

export function Concede(): JSX.Element | null {
  const model = useModel();
  const { ending, players } = model.board.value;
  const me = players[model.player.value ?? -1];
  if (ending || !me) return null;
  const offer = commandsOf(model).offer({ type: 'concede', conceding: !me.conceded });
  return (
    <PricedButton price={!me.conceded && turnWords.concedePrice} {...offer}>
      {me.conceded ? turnWords.playOn : turnWords.concede}
    </PricedButton>
  );
}
