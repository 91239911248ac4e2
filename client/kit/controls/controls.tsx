import type { ComponentChildren, JSX, TargetedEvent } from 'preact';
import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { reducedMotion } from '../preferences.ts';
import { warn } from './toasts.tsx';
import { controlWords } from './words.ts';

export function Icon({ outline, label }: { outline: string; label?: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 512 512" role="img" aria-label={label} aria-hidden={!label}>
      <path d={outline} />
    </svg>
  );
}

export interface ButtonProps {
  /** If it gives a promise, further presses are ignored until that settles. */
  onClick(): unknown;
  /** Why it cannot be used. It stays in place, dimmed, and says so when pressed. */
  whyNot?: string;
  class?: string;
  label?: string;
  hint?: string;
  pressed?: boolean;
  /** The key that presses it during a game. */
  keys?: string;
  /** Every tap counts, however quick. Only for what changes nothing in the game. */
  repeats?: boolean;
  children: ComponentChildren;
}

/** Why none of the buttons inside can be used, as in a replay. */
export const AllDim = createContext<string | undefined>(undefined);

/** A refusal shakes what was pressed. */
export function shake(element: Element): void {
  if (!reducedMotion.value) element.animate({ translate: ['0', '-4px', '4px', '-4px', '0'] }, 200);
}

/** It marks the element itself, since a second press may come before the next render. */
function actOnce(button: Element, act: () => unknown): void {
  if (button.hasAttribute('aria-busy')) return;
  const acting = act();
  if (!(acting instanceof Promise)) return;
  button.setAttribute('aria-busy', 'true');
  acting.finally(() => button.removeAttribute('aria-busy'));
}

export function Button({ onClick, keys, children, ...rest }: ButtonProps): JSX.Element {
  const whyNot = useContext(AllDim) ?? rest.whyNot;
  const press = ({ currentTarget: button }: TargetedEvent<HTMLButtonElement>): void => {
    if (whyNot === undefined) actOnce(button, onClick);
    else {
      shake(button);
      warn(whyNot);
    }
  };
  const explanation = [rest.hint, whyNot].filter(Boolean).join('\n') || undefined;
  return (
    <button
      type="button"
      class={`button ${rest.class ?? ''}`}
      aria-label={rest.label}
      aria-description={explanation}
      aria-pressed={rest.pressed}
      aria-disabled={whyNot !== undefined}
      aria-keyshortcuts={keys}
      data-hint={explanation ?? rest.label}
      data-repeats={rest.repeats}
      onClick={press}
    >
      {children}
    </button>
  );
}

interface ArmedProps extends ButtonProps {
  price: string;
  /** It is too small for the words, and must not push its neighbours aside, so they are a toast. */
  small?: boolean;
}

/** For what cannot be taken back: the first press shows the price, the second pays it. */
export function ArmedButton({ price, small, ...props }: ArmedProps): JSX.Element {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const disarm = ({ target }: Event): void => {
      if (!(target as Element).closest('.armed, .tap-cover')) setArmed(false);
    };
    if (armed) addEventListener('pointerdown', disarm);
    return () => removeEventListener('pointerdown', disarm);
  }, [armed]);
  const press = (): unknown => {
    setArmed(!armed);
    if (small && !armed) warn(controlWords.pressAgain(price));
    return armed && props.onClick();
  };
  return (
    <Button
      {...props}
      class={`${props.class ?? ''} ${armed ? 'costly armed' : ''}`}
      onClick={press}
    >
      {armed && !small ? <small>{controlWords.pressAgain(price)}</small> : props.children}
    </Button>
  );
}

/** A button that asks for a second press only if it has a price to show. */
export function PricedButton({
  price,
  ...props
}: Omit<ArmedProps, 'price'> & { price: string | false }): JSX.Element {
  return price ? <ArmedButton price={price} {...props} /> : <Button {...props} />;
}

/** A button's key, printed on it where there is a keyboard. A screen reader has it already. */
export function KeyCap({ keys }: { keys: string | undefined }): JSX.Element {
  return (
    <span class="key-cap" aria-hidden="true" translate={false}>
      {keys}
    </span>
  );
}

interface StepperProps {
  label: string;
  value: number;
  least?: number;
  most: number;
  /** The keys for fewer and for more. */
  keys?: [string, string];
  onChange(value: number): void;
}

export function Stepper({
  label,
  value,
  least = 0,
  most,
  keys,
  onChange,
}: StepperProps): JSX.Element {
  return (
    <span class="stepper">
      <Button
        label={controlWords.fewer(label)}
        keys={keys?.[0]}
        repeats
        whyNot={value <= least ? controlWords.atLeast(least) : undefined}
        onClick={() => onChange(value - 1)}
      >
        −
      </Button>
      <b>{value}</b>
      <Button
        label={controlWords.more(label)}
        keys={keys?.[1]}
        repeats
        whyNot={value >= most ? controlWords.atMost(most) : undefined}
        onClick={() => onChange(value + 1)}
      >
        +
      </Button>
    </span>
  );
}

interface SwitchProps {
  checked: boolean;
  hint?: string;
  onChange?(checked: boolean): void;
  children: ComponentChildren;
}

export function Switch({ checked, hint, onChange, children }: SwitchProps): JSX.Element {
  return (
    <label class="switch" data-hint={hint}>
      <input
        type="checkbox"
        aria-description={hint}
        checked={checked}
        disabled={!onChange}
        onChange={(event) => onChange?.(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
