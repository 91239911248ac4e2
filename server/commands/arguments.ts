import { InvalidArgumentError } from 'commander';

/** A mistake of the person at the command line: it gets one line, not a stack trace. */
export class UsageError extends Error {}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** An empty host would mean every address, which nobody asks for by leaving a variable blank. */
export function notBlank(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be blank.');
  return text;
}

/** "lab", "/lab" and "/lab/" all mean "/lab". */
export function basePath(text: string): string {
  const segments = text.split('/').filter((segment) => segment !== '');
  if (!segments.every((segment) => /^[\w~-][\w.~-]*$/.test(segment))) {
    throw new InvalidArgumentError('It may hold only letters, digits, slashes and . _ ~ -');
  }
  return segments.map((segment) => `/${segment}`).join('');
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
