import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';

interface OfferProps {
  icon: string;
  title: string;
  detail: string;
  primary?: boolean;
  onClick(): unknown;
}

export function Offer({ icon, title, detail, primary, onClick }: OfferProps): JSX.Element {
  return (
    <Button class={`offer ${primary ? 'primary' : ''}`} onClick={onClick}>
      <Icon outline={icon} />
      <span>
        <strong>{title}</strong>
        <small>{detail}</small>
      </span>
    </Button>
  );
}
