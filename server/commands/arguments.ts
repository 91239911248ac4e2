import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import proxyAddress from 'proxy-addr';
import type { TrustedProxies } from '#server/http/proxies.ts';
import type { MetricsReaders } from '#server/http/routes/monitoring.ts';
import { isSocketAddress } from '#server/http/socket-address.ts';
import { DEFAULT_RETENTION, type Retention } from '#server/table/journal/retention.ts';
import { addonAdvice } from './sqlite-addon.ts';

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

/** A scheme and a last slash are dropped, as the page's own scheme is what counts. */
export function socketAddress(text: string): string {
  const address = text.replace(/^(https?|wss?):\/\//, '').replace(/\/$/, '');
  if (address === '' || isSocketAddress(address)) return address;
  throw new InvalidArgumentError('It must be like /node/1, :2568 or one.example.com.');
}

export function reasonOf(error: unknown): string {
  // A name with several addresses fails once for each, and says nothing itself.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

export function dataDirectoryOption(): Option {
  return new Option('--data-dir <path>', 'where games are saved')
    .env('DATA_DIR')
    .argParser(notBlank)
    .default(envPaths('virus-lab', { suffix: '' }).data);
}

/** "lobby=7,ended=365,unfinished=never". A kind that is not named keeps its default. */
export function retention(text: string): Retention {
  const chosen = { ...DEFAULT_RETENTION };
  for (const part of text.split(',')) {
    const [, kind, days] =
      /^\s*(lobby|unfinished|ended|group)=([1-9]\d{0,4}|never)\s*$/.exec(part) ?? [];
    if (!kind)
      throw new InvalidArgumentError(
        'It must be like lobby=7,unfinished=never,ended=365, in days.',
      );
    chosen[kind as keyof Retention] = days === 'never' ? undefined : Number(days);
  }
  return chosen;
}

/** Addresses and networks with commas between, or names for them such as "loopback". */
function addressList(text: string, advice: string): string[] {
  const addresses = text.split(',').map((part) => part.trim());
  try {
    proxyAddress.compile(addresses);
    // The library would take a plain number for an address.
    if (addresses.every((one) => /[.:a-z]/.test(one))) return addresses;
  } catch {
    // The advice says more than the library's error.
  }
  throw new InvalidArgumentError(advice);
}

/** "true" is one proxy: to trust all would let anyone lie. */
export function trustedProxies(text: string): TrustedProxies {
  if (text === 'local' || text === '') return 'local';
  const counts: Record<string, number> = { false: 0, off: 0, true: 1, on: 1 };
  if (Object.hasOwn(counts, text) || /^\d$/.test(text)) return counts[text] ?? Number(text);
  return addressList(text, 'It must be local, a number of proxies, or a list of their addresses.');
}

export function metricsReaders(text: string): MetricsReaders {
  if (text === 'anyone') return text;
  return addressList(text, 'It must be anyone, or addresses such as loopback,10.0.0.0/8.');
}

/** Runs something that can fail for reasons outside the program, and says so in one line. */
export async function withUsageError<T>(what: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(addonAdvice(reasonOf(error)) ?? `cannot ${what}: ${reasonOf(error)}`);
  }
}

/** A default command is handed whatever word is no command, and must say so by name. */
export function asDefault(command: Command): Command {
  return command.allowExcessArguments().hook('preAction', ({ args: [word], parent }) => {
    if (word === undefined) return;
    const isMisplaced = parent?.commands.some((one) => one.name() === word);
    throw new UsageError(
      isMisplaced ? `'${word}' must come before its flags` : `unknown command '${word}'`,
    );
  });
}
