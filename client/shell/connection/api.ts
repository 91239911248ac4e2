import { refusal, refusalText } from '#client/kit/commands/refusals.ts';
import { warn } from '#client/kit/controls/toasts.tsx';
import { recall } from '#client/kit/local-storage.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { PLAYER_KEY_HEADER } from '#shared/table/player.ts';
import { addressOf } from '../router.ts';
import { commonWords } from '../words.ts';

/** Where the page keeps the player's key itself, in a browser that will keep no cookie. */
export const STORED_KEY = 'player key';

export class ApiError extends Error {
  readonly code: string;

  /** The status is 0 if the server was not reached. */
  constructor(
    readonly status: number,
    { code, message }: Refusal,
  ) {
    super(message);
    this.code = code;
  }

  /** Any other may pass by itself, as when the server is busy or restarting. */
  get isFinal(): boolean {
    return [401, 403, 404, 409].includes(this.status);
  }
}

/** A GET, or with a body a POST. */
export async function callApi<Reply>(route: string, body?: object): Promise<Reply> {
  const key = recall(STORED_KEY);
  const headers: Record<string, string> = key ? { [PLAYER_KEY_HEADER]: key } : {};
  const post = {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(addressOf(`api/${route}`), body ? post : { headers }).catch(
    () => undefined,
  );
  const reply = await response?.json().catch(() => undefined);
  if (response?.ok && reply) return reply;
  throw new ApiError(response?.status ?? 0, reply?.error ?? refusal('unreachable'));
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError ? refusalText(error) : commonWords.somethingWentWrong;
}

export function warnOf(error: unknown): void {
  warn(messageOf(error));
}
