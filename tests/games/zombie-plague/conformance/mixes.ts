export const CHOICES = [
  ...['automatic', 'byHand'].map((zombies) => ({ zombies })),
  ...['easy', 'hard', 'realistic'].map((deck) => ({ deck })),
  ...['shortGame', 'epilogue', 'rising'].map((name) => ({ [name]: true })),
];

const PAIRS = ['automatic', 'byHand'].flatMap((zombies) =>
  ['easy', 'hard', 'realistic'].map((deck) => ({
    zombies,
    deck,
    shortGame: true,
    epilogue: true,
    rising: true,
  })),
);

export const MIXES = [...CHOICES, ...PAIRS].map((options, at) => ({
  options,
  seats: 2 + (at % 3),
}));
