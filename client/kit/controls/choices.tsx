import type { JSX } from 'preact';
import { Button } from './controls.tsx';
import { controlWords } from './words.ts';

interface ChoicesProps<Value extends string> {
  title: string;
  said: Record<Value, [name: string, detail: string]>;
  chosen: Value;
  onPick?(value: Value): void;
}

/** One of a table's options, which only whoever has `onPick` can change. */
export function Choices<Value extends string>({
  title,
  said,
  chosen,
  onPick,
}: ChoicesProps<Value>): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      <div class="row even picks">
        {(Object.keys(said) as Value[]).map((value) => (
          <Button
            key={value}
            pressed={value === chosen}
            hint={said[value][1]}
            whyNot={onPick || value === chosen ? undefined : controlWords.hostOnly}
            onClick={() => value === chosen || onPick?.(value)}
          >
            {said[value][0]}
          </Button>
        ))}
      </div>
      <small>{said[chosen][1]}</small>
    </>
  );
}
