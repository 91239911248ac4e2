import { TABLE_REFUSALS } from '#shared/table/refusals.ts';

/** By code: the server's, and those of a request that never reached it. */
export const refusalWords = {
  ...TABLE_REFUSALS,
  unreachable: 'The server cannot be reached.',
  offline: 'You are not connected just now.',
  unanswered: 'The connection dropped. The board will show whether that counted.',
};
