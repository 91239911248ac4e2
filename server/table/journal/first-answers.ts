import type { Answer } from '#shared/table/answer.ts';
import type { TableInput } from '../state.ts';

/** For each seat, of accepted commands and of refused ones. A player sends a few hundred in a game. */
const REMEMBERED_COMMANDS = 1000;

/** A player's command, whose id makes it safe to send again. */
export function hasCommandId(
  input: TableInput,
): input is Extract<TableInput, { kind: 'command' }> & { id: string } {
  return input.kind === 'command' && input.id !== undefined;
}

/** The answers that commands have been given, so that a repeat gets the same and is not applied. */
export class FirstAnswers {
  /** By seat and by outcome, so that no flood of refusals can push out an id that was applied. */
  private readonly lists = new Map<string, Map<string, Answer>>();

  to(input: TableInput): Answer | undefined {
    if (!hasCommandId(input)) return undefined;
    return (
      this.listOf(input.seat, true).get(input.id) ?? this.listOf(input.seat, false).get(input.id)
    );
  }

  add(input: TableInput, answer: Answer): void {
    if (!hasCommandId(input)) return;
    const list = this.listOf(input.seat, answer.ok).set(input.id, answer);
    const [oldest] = list.keys();
    if (oldest && list.size > REMEMBERED_COMMANDS) list.delete(oldest);
  }

  private listOf(seat: number, accepted: boolean): Map<string, Answer> {
    const key = `${seat} ${accepted}`;
    const list = this.lists.get(key) ?? new Map<string, Answer>();
    this.lists.set(key, list);
    return list;
  }
}
