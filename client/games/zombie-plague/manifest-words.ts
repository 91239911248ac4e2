import { noteList } from '#client/kit/grammar.ts';
import type { ZombiePlagueOptions } from '#shared/games/zombie-plague/options.ts';

const ZOMBIES: Record<ZombiePlagueOptions['zombies'], string> = {
  player: 'a zombie player',
  automatic: 'automatic zombies',
  byHand: 'zombies moved by hand',
};

const DECKS: Record<ZombiePlagueOptions['deck'], string> = {
  easy: 'Easy deck',
  standard: 'Standard deck',
  hard: 'Hard deck',
  realistic: 'Realistic deck',
};

/** What the front page says of the game. It loads without the rest, so it imports none of it. */
export const manifestWords = {
  title: 'Zombie Plague',
  tagline: 'Search the house. Board it up before they get in.',
  summary: 'Turn by turn: one player runs the horde, or it runs itself.',
  players: '1–6 players',
  length: '30–60 min',
  credit:
    'Designed by Brian S. Roe and Skott Kilander. Revised rules by Kwanchai Moriya, digital edition by Hernan Ruiz Camauer. This is an unofficial version, with its own text, map, art and cards.',
  solo: 'Against automatic zombies',
  training: 'The easy deck, with a coach',
  difficulties: DECKS,
  again: 'Same deal again',
  unnamedPlayer: 'Survivor',
  lobbyTitle: 'Gather the survivors',
  yourFigure: 'Your survivor',
  sides: { team: 'Humans', opponents: 'Zombies' },
  unopposed:
    'Alone, you play the humans against automatic zombies. Add a bot or a friend to have a zombie player.',
  turn: (number: number) => (number > 0 ? `round ${number}` : 'setting up'),
  figures: {
    officer: 'Officer',
    nurse: 'Nurse',
    farmer: 'Farmer',
    biker: 'Biker',
    cook: 'Cook',
    student: 'Student',
    miner: 'Miner',
    horde: 'The Horde',
  },
  describe: ({ deck, zombies, shortGame, epilogue, rising }: ZombiePlagueOptions) =>
    noteList([
      DECKS[deck],
      ZOMBIES[zombies],
      shortGame && 'short game',
      epilogue && 'epilogue',
      epilogue && rising && 'the dead rise',
    ]),
};
