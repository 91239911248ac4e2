export const screenWords = {
  title: 'After the Virus',
  dock: 'What to do now',
  turn: (turn: number, last: number | undefined) =>
    turn === 0 ? 'Setup' : last ? `Turn ${turn}/${last}` : `Turn ${turn}`,
  log: 'Log',
};

export const keyWords = [
  ['← → ↑ ↓', 'Pick up the card that way'],
  ['1–9', 'Pick up a hand card, or change whether it is spent'],
  ['Enter', 'Make the first move on offer'],
  ['Q W E', 'Make the second, third or fourth'],
  ['A', 'Adjust the targets and numbers'],
  ['Esc', 'Put the card down'],
  ['D', 'Done'],
  ['Z', 'Enlarge the card'],
  ['P', 'Look through the piles'],
  ['F G J', 'See the first, second or third player’s cards'],
  ['M', 'Read the mission, on a small screen'],
  ['H', 'Hint'],
  ['U', 'Take back, where the table allows it'],
  ['K', 'Call to the others'],
  ['C', 'Chat'],
] as const;
