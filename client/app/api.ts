import { words } from '#client/wording/shell.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { refusal, refusalText } from './refusals.ts';
import { addressOf } from './router.ts';

/** The build that this page is, as the server that served it wrote it down. */
export const CLIENT_VERSION = document.querySelector<HTMLMetaElement>(
  'meta[name=client-version]',
)?.content;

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
}

/** A GET, or with a body a POST. */
export async function callApi<Reply>(route: string, body?: object): Promise<Reply> {
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(addressOf(`api/${route}`), body && post).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  if (response?.ok && reply) return reply;
  throw new ApiError(response?.status ?? 0, reply?.error ?? refusal('unreachable'));
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError ? refusalText(error) : words.common.somethingWentWrong;
}
