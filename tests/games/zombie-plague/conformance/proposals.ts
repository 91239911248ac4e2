import { ATTACK_MODES, STEPS } from '#shared/games/zombie-plague/commands.ts';
import { actingHuman } from '#shared/games/zombie-plague/figures.ts';
import { facedOpenings, tradePartners } from '#shared/games/zombie-plague/humans/actions.ts';
import { DIRECTIONS } from '#shared/games/zombie-plague/map/grid.ts';
import { SQUARES } from '#shared/games/zombie-plague/map/house.ts';
import { placesOnEdge } from '#shared/games/zombie-plague/map/placing.ts';
import { answersTo } from '#shared/games/zombie-plague/prompts.ts';
import { withFaces } from '#shared/games/zombie-plague/views.ts';
import { range } from '#shared/lists.ts';

/** A concession ends a game early, and so is rare until the game has had its chance. */
const PATIENT_ROUNDS = 5;

const moving = ({ id }, random) => ({
  type: 'move',
  figure: id,
  steps: range(random.pick([1, 1, 2])).map(() => random.pick([...STEPS, 'forward', 'forward'])),
});

function deeds(board, human, random) {
  const trades = tradePartners(board, human).map(({ id, cards }) => ({
    type: 'trade',
    partner: id,
    cards: [...human.cards, ...cards].flatMap((card) => (random.chance(0.4) ? card.id : [])),
  }));
  return [
    ...facedOpenings(board, human).flatMap(({ id }) =>
      ['barricade', 'unbarricade'].map((type) => ({ type, opening: id })),
    ),
    ...ATTACK_MODES.map((mode) => ({ type: 'attack', mode })),
    ...human.cards.map(({ id }) => ({ type: 'use', card: id })),
    ...trades,
    { type: 'search' },
    { type: 'startEngine' },
    moving(human, random),
    moving(human, random),
  ];
}

function hordeMoves({ zombies }, random) {
  const ready = Object.values(zombies).filter(({ points }) => points > 0);
  return random
    .shuffled(ready)
    .slice(0, 1)
    .flatMap((zombie) => [
      moving(zombie, random),
      ...['bite', 'hold'].map((type) => ({ type, zombie: zombie.id })),
    ]);
}

function choices(board, random) {
  if (board.prompt) {
    return [...answersTo(board, board.prompt), 'medPak'].map((choice) => ({
      type: 'answer',
      choice,
    }));
  }
  const human = actingHuman(board);
  if (human) return deeds(board, human, random);
  const square = random.pick([...placesOnEdge(board), random.pick(SQUARES)]);
  return [
    { type: 'order', humans: random.shuffled(board.roster.map(({ id }) => id)) },
    { type: 'place', square, facing: random.pick(DIRECTIONS) },
    ...['acceptPlaces', 'acceptHorde'].map((type) => ({ type })),
    ...hordeMoves(board, random),
  ];
}

export function propose(state, seat, _now, random) {
  const board = withFaces(state.board, state.vault.faces);
  const sometimes = (chance, command) => (random.chance(chance) ? [command] : []);
  const commands = [
    ...sometimes(board.round > PATIENT_ROUNDS ? 0.3 : 0.002, { type: 'concede', conceding: true }),
    ...sometimes(0.01, { type: 'concede', conceding: false }),
    ...sometimes(0.02, { type: 'call', call: 'help' }),
    ...sometimes(0.08, { type: 'undo' }),
    ...sometimes(0.9, { type: 'agree' }),
    ...random.shuffled(choices(board, random)),
    { type: 'endTurn' },
  ];
  return seat === (board.prompt?.seat ?? board.mover ?? seat) ? commands : commands.slice(0, 2);
}
