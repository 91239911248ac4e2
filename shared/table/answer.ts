/** Why a request was turned down. The code is for programs, the message for the player. */
export interface Refusal {
  code: string;
  message: string;
}

export type Answer = { ok: true } | ({ ok: false } & Refusal);

/** Turns a catalogue of messages into a function from a code to its refusal. */
export function refusalsFrom<Code extends string>(
  messages: Record<Code, string>,
): (code: Code) => Refusal {
  return (code) => ({ code, message: messages[code] });
}

export const OK: Answer = { ok: true };

export function refuse(refusal: Refusal): Answer {
  return { ok: false, ...refusal };
}
