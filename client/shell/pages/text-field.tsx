import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface TextFieldProps {
  label: string;
  value: string;
  onInput(value: string): void;
  placeholder?: string;
  focus?: boolean;
}

export function TextField({
  label,
  value,
  onInput,
  placeholder,
  focus,
}: TextFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => (focus ? field.current?.focus() : undefined), [focus]);
  return (
    <label class="field">
      {label}
      <input
        ref={field}
        value={value}
        placeholder={placeholder}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
