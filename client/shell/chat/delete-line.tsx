import bin from 'game-icons:trash-can';
import type { JSX } from 'preact';
import { ArmedButton, Icon } from '#client/kit/controls/controls.tsx';
import { chatWords } from './words.ts';

export function DeleteLine({ name, onClick }: { name: string; onClick(): unknown }): JSX.Element {
  return (
    <ArmedButton
      small
      class="quiet"
      label={chatWords.delete(name)}
      price={chatWords.deletePrice}
      onClick={onClick}
    >
      <Icon outline={bin} />
    </ArmedButton>
  );
}
