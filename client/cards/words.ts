export const tableWords = {
  zone: (title: string, cards: number) => (cards > 0 ? `${title} ${cards}` : title),
  backToPile: 'Back to the pile',
};
