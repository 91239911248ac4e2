import type { ErrorRequestHandler, Request, RequestHandler } from 'express';
import { ipKeyGenerator, MemoryStore, type Options, rateLimit } from 'express-rate-limit';
import { tableRefusal } from '#shared/table/refusals.ts';
import { LIMITS } from '../limits.ts';
import { Deleted, HttpError } from './errors.ts';

const MINUTE_MS = 60_000;
const WRONG_CODES = [
  'unknownTable',
  'unknownSeatCode',
  'unknownGroup',
  'unknownPlayerCode',
  'wrongPassword',
];

/** An IPv6 subscriber has a whole network of addresses, which count as one. */
export function addressOf(request: Request): string {
  return ipKeyGenerator(request.ip ?? '');
}

function perMinute(
  limit: number,
  code: 'tooManyRequests' | 'tooManyTables',
  enabled: boolean,
): RequestHandler {
  return rateLimit({
    windowMs: MINUTE_MS,
    limit,
    keyGenerator: addressOf,
    skip: () => !enabled,
    validate: false,
    handler: (_request, _response, next) => next(new HttpError(429, tableRefusal(code))),
  });
}

/** What one address may ask of the API. */
export class AddressLimits {
  readonly requests: RequestHandler;
  readonly newTables: RequestHandler;
  readonly replays: RequestHandler;
  readonly groupChanges: RequestHandler;
  readonly playerChanges: RequestHandler;
  private readonly wrongCodes = new MemoryStore();

  constructor(private readonly enabled: boolean) {
    const { requests, newTables, replays, groupChanges, playerChanges } = LIMITS.perAddress;
    this.requests = perMinute(requests, 'tooManyRequests', enabled);
    this.newTables = perMinute(newTables, 'tooManyTables', enabled);
    this.replays = perMinute(replays, 'tooManyRequests', enabled);
    this.groupChanges = perMinute(groupChanges, 'tooManyRequests', enabled);
    this.playerChanges = perMinute(playerChanges, 'tooManyRequests', enabled);
    this.wrongCodes.init({ windowMs: MINUTE_MS } as Options);
  }

  /** Past the limit a right code is refused too, or the refusals would tell it from the wrong. */
  readonly guesses: RequestHandler = async (request, _response, next) => {
    await this.assertNotGuessing(request);
    next();
  };

  async assertNotGuessing(request: Request): Promise<void> {
    if (await this.isGuessing(request)) throw new HttpError(429, tableRefusal('tooManyGuesses'));
  }

  /** For a `catch`. A player gets in though a neighbour is guessing, but no failure may tell its cause. */
  hidingFailure(request: Request): (error: unknown) => Promise<never> {
    return async (error) => {
      await this.assertNotGuessing(request);
      throw error;
    };
  }

  private async isGuessing(request: Request): Promise<boolean> {
    const tally = this.enabled ? await this.wrongCodes.get(addressOf(request)) : undefined;
    const current = tally?.resetTime && tally.resetTime.getTime() > Date.now();
    return Boolean(current && tally.totalHits >= LIMITS.perAddress.wrongCodes);
  }

  async countIfWrongCode(request: Request, error: unknown): Promise<void> {
    const wrong = error instanceof HttpError && WRONG_CODES.includes(error.refusal.code);
    if (wrong && !(error instanceof Deleted) && this.enabled)
      await this.wrongCodes.increment(addressOf(request));
  }

  readonly countWrongCodes: ErrorRequestHandler = async (
    error: unknown,
    request,
    _response,
    next,
  ) => {
    await this.countIfWrongCode(request, error);
    next(error);
  };
}
