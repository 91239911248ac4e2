import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { encode } from 'uqr';
import { Button } from '#client/kit/controls/controls.tsx';
import { announce } from '#client/kit/controls/toasts.tsx';
import { showCode } from '#shared/table/codes.ts';
import { sharingWords } from './words.ts';

interface LinkFieldProps {
  label: string;
  link: string;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** Says whether the field's text is now on the clipboard. It is left selected either way. */
export async function copyFrom(
  field: HTMLInputElement | HTMLTextAreaElement | null,
): Promise<boolean> {
  field?.select();
  // The clipboard API exists only on secure origins, and a LAN address is not one.
  const copied = await navigator.clipboard?.writeText(field?.value ?? '').then(
    () => true,
    () => false,
  );
  return copied || document.execCommand('copy');
}

export function LinkField({ label, link, children }: LinkFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> =>
    announce((await copyFrom(field.current)) ? sharingWords.copied : sharingWords.copyByHand);
  return (
    <div class="row bottom">
      <label class="field grow">
        {label}
        <input ref={field} readOnly value={link} />
      </label>
      <Button onClick={copy}>{sharingWords.copy}</Button>
      {children}
    </div>
  );
}

function QrCode({ link }: { link: string }): JSX.Element {
  const { size, data } = encode(link, { border: 3, ecc: 'M' });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={sharingWords.qrCode}>
      <path d={squares.join('')} shape-rendering="crispEdges" />
    </svg>
  );
}

/** A code to type, beside its link to scan. */
export function CodeToScan({
  how,
  code,
  link,
}: {
  how: string;
  code: string;
  link: string;
}): JSX.Element {
  return (
    <div class="row">
      <p class="lines grow">
        <span class="muted">{how}</span>
        <b class="code" translate={false}>
          {showCode(code)}
        </b>
      </p>
      <QrCode link={link} />
    </div>
  );
}
