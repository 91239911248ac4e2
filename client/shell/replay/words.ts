import { isolated, plural } from '#client/kit/grammar.ts';
import type { ReplayFaultCode } from '#shared/table/replay-reader.ts';

export const replayWords = {
  title: 'Replay',
  play: 'Play',
  pause: 'Pause',
  back: 'Step back',
  on: 'Step on',
  position: 'Position',
  speed: (times: number) => `Speed ${times}×`,
  times: (times: number) => `${times}×`,
  viewpoint: 'Seen as',
  asPublic: 'As a spectator',
  asSeat: (name: string) => `As ${isolated(name)}`,
  withSecrets: 'All secrets',
  summary: 'Summary',
  landmarks: 'Turns and key moments',
  botTakesOver: (name: string) => `A bot plays for ${isolated(name)}`,
  botIsPlaying: (name: string) => `A bot is playing for ${isolated(name)}.`,
  playerTakesBack: (name: string) => `${isolated(name)} takes over from the bot`,
  sharedSeat: (name: string, own: number, byBot: number) =>
    plural(own, {
      one: `${isolated(name)} made ${own} move, and a bot made ${byBot} in that seat.`,
      other: `${isolated(name)} made ${own} moves, and a bot made ${byBot} in that seat.`,
    }),
  link: 'Link to this replay',
  download: 'Download the replay',
  downloadHint: 'The file holds the players’ names and every secret of this game, but no chat.',
  open: 'Open a replay file',
  pickFile: 'A replay downloaded from any Virus Lab server. It is read on this device.',
  refused: (file: string, why: string) => `${isolated(file)}: ${why}`,
  notOpened: 'This replay cannot be shown',
  onlyWatching: 'This is a replay, and nothing can be changed.',
  notEnded: 'A game can be replayed once it has ended.',
  watchLive: 'Watch it live',
};

export const replayFaultWords: Record<ReplayFaultCode, (detail: string) => string> = {
  empty: () => 'That file is empty.',
  tooLarge: (megabytes) => `That file is over ${megabytes} MB, far more than any replay.`,
  tooLong: (steps) => `That replay has over ${steps} steps, more than this page can show.`,
  archive: () => 'That is a compressed file. Unpack it, and open the .json inside.',
  database: () => 'That is a database or a backup, not a replay.',
  webPage: () => 'That is a saved web page. Use “Download the replay” in the replay’s summary.',
  notJson: () => 'That file is not JSON, so it is not a replay.',
  cutOff: () => 'That replay is cut off or broken: it is no longer valid JSON. Download it again.',
  notReplay: () => 'That file is JSON, but not a Virus Lab replay.',
  newer: () => 'That replay is from a newer version of Virus Lab than this server runs.',
  older: () => 'That game began in Virus Lab 0.1, whose replays can no longer be read.',
  malformed: (part) => `A part of that replay is missing or wrong (${part}).`,
  changed: () => 'That replay has been edited or damaged: its checksum does not match.',
  unknownGame: (game) =>
    `That is a replay of “${isolated(game)}”, which this server does not have.`,
  unplayable: (part) => `That replay does not add up to a game (${part}).`,
};
