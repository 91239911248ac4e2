import { batch, signal } from '@preact/signals';
import type { Refusal } from '#shared/table/answer.ts';
import { warn } from '../controls/toasts.tsx';
import type { ClientTypes, Feed } from '../feed.ts';
import { reasonOf } from './refusals.ts';

/** What a game tells the kit about its commands. */
export interface CommandRules<Command, Place> {
  /** The seat for which commands are offered, or nothing for someone who only watches. */
  seat(): number | undefined;
  /** What such a person is told. */
  watching: string;
  /** By the same rules that the server uses. */
  whyIllegal(seat: number, command: Command): Refusal | undefined;
  stage(): string;
  /** Drops what the player had half chosen. */
  cancelChoices(): void;
  beforeSending(commands: readonly Command[]): void;
  /** Says whether the board now shows what the command does. */
  predict(command: Command, answered: Promise<boolean>): boolean;
  /** The server has said no. Gives the place on the map to mark, if there is one. */
  onRefused(command: Command): Place | undefined;
}

/** Sends a player's commands, and says beforehand why one would be refused. */
export class Commands<Types extends ClientTypes, Place> {
  /** The latest refusal, with the place that was wanted. */
  readonly refused = signal<{ place?: Place }>({});
  /** Several commands that are on their way, and that nothing may come between. */
  private pendingBatch: Promise<void> | undefined;
  /** Commands that are on their way and that the board does not show. To send one again is a slip. */
  private readonly unseen = new Set<string>();

  constructor(
    private readonly feed: Feed<Types>,
    private readonly rules: CommandRules<Types['command'], Place>,
  ) {}

  whyNot(command: Types['command']): string | undefined {
    const seat = this.rules.seat();
    if (seat === undefined) return this.rules.watching;
    return reasonOf(this.rules.whyIllegal(seat, command));
  }

  /** Says no without asking the server. */
  refuse(reason: string, place?: Place): void {
    warn(reason);
    this.refused.value = { place };
  }

  /** The props of a button that sends a command. */
  offer(command: Types['command']): { whyNot: string | undefined; onClick(): void } {
    return {
      whyNot: this.whyNot(command),
      onClick: () => {
        this.rules.cancelChoices();
        this.send(command);
      },
    };
  }

  /** One after another, for as long as they are accepted. All belong to the stage that is shown. */
  async send(...commands: Types['command'][]): Promise<boolean> {
    if (this.unseen.has(JSON.stringify(commands[0]))) return false;
    const stage = this.rules.stage();
    this.rules.beforeSending(commands);
    // An undo that came between a walk and its action would have the action done in the wrong place.
    while (this.pendingBatch) await this.pendingBatch;
    const sending = this.sendEach(stage, commands);
    if (commands.length > 1)
      this.pendingBatch = sending.then(() => {
        this.pendingBatch = undefined;
      });
    return sending;
  }

  private async sendEach(stage: string, commands: Types['command'][]): Promise<boolean> {
    for (const command of commands) {
      const text = JSON.stringify(command);
      // The wire has no `undefined`, and the server refuses a field that it turns into null.
      const answered = this.feed.command(stage, JSON.parse(text));
      if (!batch(() => this.rules.predict(command, answered))) this.unseen.add(text);
      const isAccepted = await answered;
      this.unseen.delete(text);
      if (isAccepted) continue;
      this.refused.value = { place: this.rules.onRefused(command) };
      return false;
    }
    return true;
  }
}
