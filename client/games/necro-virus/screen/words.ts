export const screenWords = {
  title: 'Necro Virus',
  dock: 'What to do now',
  round: (round: number, last: number) => (round === 0 ? 'Setup' : `Round ${round}/${last}`),
  standing: 'Mission, players and log',
};

export const keyWords = [
  ['← → ↑ ↓', 'Point at a tile'],
  ['Enter', 'Do the first thing on offer'],
  ['Q W E', 'Do the second, third or fourth'],
  ['Esc', 'Stop pointing'],
  ['1–4', 'Play that Survivor'],
  ['F', 'Finish this Survivor'],
  ['D', 'End the turn'],
  ['U', 'Take back'],
  ['H', 'Hint, when you play alone'],
  ['I', 'The Survivors’ cards'],
  ['+ - 0', 'Zoom in, out, or to the whole town'],
  ['K', 'Call to the others'],
  ['C', 'Chat'],
] as const;
