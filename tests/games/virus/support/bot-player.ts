import { virus } from '#server/games/virus/game.ts';
import type { Answer } from '#shared/table/answer.ts';
import type { Api } from '#tests/support/api.ts';
import type { Player } from '#tests/support/player.ts';

export interface Sent {
  id: string;
  stage: string;
  command: unknown;
  answer?: Answer;
}

/** A person's seat, played over the SDK by the game's bot. It outlasts its connections. */
export class BotPlayer {
  readonly sent: Sent[] = [];
  player: Player;
  /** It has nothing to do until the board changes, or time passes. */
  isWaiting = false;

  constructor(
    private readonly tableId: string,
    readonly token: string,
    private readonly seat: number,
    private readonly game = virus,
  ) {}

  get unanswered(): Sent | undefined {
    const last = this.sent.at(-1);
    return last?.answer ? undefined : last;
  }

  async connect(api: Api): Promise<void> {
    this.player = await api.connect(this.tableId, this.token);
  }

  /** Until the game ends or the connection does. What was left unanswered goes first, as it was. */
  async play(onSend = () => {}): Promise<void> {
    const { player } = this;
    while (player.room.connection.isOpen) {
      const { news } = player;
      const { unanswered } = this;
      const next = unanswered ?? this.choose();
      if (next) {
        const answer = player.play(next.command, next.stage, next.id);
        onSend();
        next.answer = await answer.catch((error) => {
          if (player.room.connection.isOpen) throw error;
          return undefined;
        });
        // The refusal of an old command says nothing of the board that is now on the screen.
        if (next.answer?.ok || unanswered) continue;
      }
      if (player.table.status === 'ended') return;
      this.isWaiting = true;
      await Promise.race([player.until(() => player.news > news), player.closed]);
      this.isWaiting = false;
      // The seat's view comes just behind the board.
      await new Promise(setImmediate);
    }
  }

  private choose(): Sent | undefined {
    const { table, board, seat } = this.player;
    const command =
      table.status === 'playing' &&
      seat.view &&
      this.game.bot(board, seat.view, { now: board.clockStartsAt ?? 0, people: [], standIn: true });
    if (!command) return undefined;
    this.sent.push({
      id: `${this.seat}:${this.sent.length}`,
      stage: this.game.stage(board, this.seat),
      command,
    });
    return this.sent.at(-1);
  }
}

/** A started game, of Virus unless another is named, with such a player connected to every seat. */
export async function botGame(api: Api, heroes: number, options: object = {}, game = virus) {
  const { id, watchId, token } = await api.createTable({ game: game.id, options });
  const bots = [new BotPlayer(id, token, 0, game)];
  for (let seat = 1; seat < heroes; seat++) {
    bots.push(new BotPlayer(id, await api.sit(id, `Player ${seat}`), seat, game));
  }
  for (const bot of bots) await bot.connect(api);
  const answer = await bots[0].player.ask('start');
  if (!answer.ok) throw new Error(answer.message);
  for (const { player } of bots) await player.clock();
  return { id, watchId, bots, rules: game };
}
