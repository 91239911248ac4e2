import { createHash, timingSafeEqual } from 'node:crypto';
import type { RequestHandler } from 'express';
import * as z from 'zod/mini';
import type { AddressLimits } from './address-limits.ts';
import { read } from './bodies.ts';
import { refused } from './errors.ts';

const withPassword = z.object({ password: z.optional(z.string()) });

/** A paste brings spaces with it, and keyboards differ in how they write an accent. */
function digestOf(password: string): Buffer {
  return createHash('sha256').update(password.trim().normalize()).digest();
}

/** For the routes that make a table or a group from nothing. A blank password is none. */
export function passwordGuard(wanted: string | undefined, limits: AddressLimits): RequestHandler {
  return async (request, _response, next) => {
    if (!wanted?.trim()) return next();
    const { password } = read(withPassword, request.body);
    if (!password) throw refused(403, 'needsPassword');
    await limits.assertNotGuessing(request);
    if (!timingSafeEqual(digestOf(password), digestOf(wanted))) throw refused(403, 'wrongPassword');
    next();
  };
}
