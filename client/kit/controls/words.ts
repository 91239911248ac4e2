export const controlWords = {
  close: 'Close',
  hostOnly: 'Only the host can change this.',
  pressAgain: (price: string) => `${price} Press again.`,
  fewer: (what: string) => `Fewer: ${what}`,
  more: (what: string) => `More: ${what}`,
  atLeast: (least: number) => `It cannot go below ${least}.`,
  atMost: (most: number) => `It cannot go above ${most}.`,
};
