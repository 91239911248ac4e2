import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '#client/kit/controls/controls.tsx';
import { SEAT_CODE_MINUTES } from '#shared/table/codes.ts';
import { CodeToScan, LinkField } from '../lobby/sharing.tsx';
import { addressOf } from '../router.ts';
import { seatCodeWords } from './words.ts';

interface SeatCodeProps {
  code: string;
  /** The name of the absent player that the host made it for. Without one it is for one's own seat. */
  forPlayer?: string;
  onHide(): void;
}

export function SeatCode({ code, forPlayer, onHide }: SeatCodeProps): JSX.Element {
  const link = addressOf(`seat#${code}`);
  const holder = useRef<HTMLDivElement>(null);
  // On a phone it may appear below the foot of the menu.
  useEffect(() => {
    holder.current?.scrollIntoView({ block: 'nearest' });
  }, [code]);
  return (
    <div class="stack seat-code" ref={holder}>
      <CodeToScan
        how={forPlayer ? seatCodeWords.howToSend(forPlayer) : seatCodeWords.howToUse}
        code={code}
        link={link}
      />
      {forPlayer && <LinkField label={seatCodeWords.link} link={link} />}
      <small>
        {seatCodeWords.validity(SEAT_CODE_MINUTES)}{' '}
        {forPlayer ? seatCodeWords.givesTheirs(forPlayer) : seatCodeWords.givesYours}
      </small>
      <Button onClick={onHide}>{seatCodeWords.hide}</Button>
    </div>
  );
}
