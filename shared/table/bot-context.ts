/** What a bot is told of its table, besides the game. */
export interface BotContext {
  /** Game time. */
  now: number;
  /** The seats that people are playing. */
  people: readonly number[];
  /** The bot only stands in, so its seat's settings are somebody else's. */
  standIn: boolean;
}
