import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Camera, Point } from './camera.ts';

export interface TargetButton {
  key: string;
  /** In the world. */
  centre: Point;
  label: string;
  disabled?: boolean;
  onPress(): void;
  onFocus?(): void;
}

/** A map's targets again, for the keyboard and screen readers. Pointers pass through them. */
export function TargetButtons(props: {
  camera: Camera;
  targets: ReadonlySignal<TargetButton[]>;
}): JSX.Element {
  const { x, y, scale } = props.camera.view.value;
  return (
    <div class="targets">
      {props.targets.value.map(({ key, centre, label, disabled, onPress, onFocus }) => (
        <button
          key={key}
          type="button"
          style={{ left: `${x + centre.x * scale}px`, top: `${y + centre.y * scale}px` }}
          aria-label={label}
          aria-disabled={disabled}
          onClick={onPress}
          onFocus={onFocus}
        />
      ))}
    </div>
  );
}
