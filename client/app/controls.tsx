import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { warn } from './toasts.tsx';

export function Icon({ outline, label }: { outline: string; label?: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 512 512" role="img" aria-label={label} aria-hidden={!label}>
      <path d={outline} />
    </svg>
  );
}

export interface ButtonProps {
  onClick(): void;
  /** Why it cannot be used. It stays in place, dimmed, and says so when pressed. */
  whyNot?: string;
  class?: string;
  label?: string;
  hint?: string;
  pressed?: boolean;
  children: ComponentChildren;
}

export function Button({ onClick, whyNot, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${rest.class ?? ''}`}
      aria-label={rest.label}
      aria-pressed={rest.pressed}
      aria-disabled={whyNot !== undefined}
      title={whyNot ?? rest.hint ?? rest.label}
      onClick={() => (whyNot === undefined ? onClick() : warn(whyNot))}
    >
      {children}
    </button>
  );
}

/** For what cannot be taken back: the first press shows the price, the second pays it. */
export function ArmedButton({ price, ...props }: ButtonProps & { price: string }): JSX.Element {
  const [armed, setArmed] = useState(false);
  const press = (): void => {
    setArmed(!armed);
    if (armed) props.onClick();
  };
  return (
    <Button
      {...props}
      class={`${props.class ?? ''} ${armed ? 'costly armed' : ''}`}
      onClick={press}
    >
      {armed ? <small>{price} Press again.</small> : props.children}
    </Button>
  );
}

interface StepperProps {
  label: string;
  value: number;
  least?: number;
  most: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, least = 0, most, onChange }: StepperProps): JSX.Element {
  return (
    <span class="stepper">
      <Button
        label={`Fewer: ${label}`}
        whyNot={value <= least ? `It cannot go below ${least}.` : undefined}
        onClick={() => onChange(value - 1)}
      >
        −
      </Button>
      <output aria-label={label}>{value}</output>
      <Button
        label={`More: ${label}`}
        whyNot={value >= most ? `It cannot go above ${most}.` : undefined}
        onClick={() => onChange(value + 1)}
      >
        +
      </Button>
    </span>
  );
}

interface SwitchProps {
  checked: boolean;
  onChange?(checked: boolean): void;
  children: ComponentChildren;
}

export function Switch({ checked, onChange, children }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        disabled={!onChange}
        onChange={(event) => onChange?.(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
