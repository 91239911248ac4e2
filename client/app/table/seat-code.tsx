import type { JSX } from 'preact';
import { words } from '#client/wording/shell.ts';
import { SEAT_CODE_MINUTES, showCode } from '#shared/table/codes.ts';
import { Button } from '../controls.tsx';
import { addressOf } from '../router.ts';
import { LinkField, QrCode } from '../sharing.tsx';

interface SeatCodeProps {
  code: string;
  /** The name of the absent player that the host made it for. Without one it is for one's own seat. */
  forPlayer?: string;
  onHide(): void;
}

export function SeatCode({ code, forPlayer, onHide }: SeatCodeProps): JSX.Element {
  const link = addressOf(`seat#${code}`);
  const { seatCode } = words;
  return (
    <div class="stack seat-code">
      <div class="row">
        <p class="lines grow">
          <span class="muted">{forPlayer ? seatCode.howToSend(forPlayer) : seatCode.howToUse}</span>
          <b class="code">{showCode(code)}</b>
        </p>
        <QrCode link={link} />
      </div>
      {forPlayer && <LinkField label={seatCode.link} link={link} />}
      <small>
        {seatCode.validity(SEAT_CODE_MINUTES)}{' '}
        {forPlayer ? seatCode.givesTheirs(forPlayer) : seatCode.givesYours}
      </small>
      <Button onClick={onHide}>{seatCode.hide}</Button>
    </div>
  );
}
