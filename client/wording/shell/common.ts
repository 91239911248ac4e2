export const common = {
  frontPage: 'Front page',
  yourName: 'Your name',
  createTheTable: 'Create the table',
  watch: 'Watch',
  takeASeat: 'Take a seat',
  tryAgain: 'Try again',
  somethingWentWrong: 'Something went wrong. Reload the page.',
};

export const controls = {
  close: 'Close',
  pressAgain: (price: string) => `${price} Press again.`,
  fewer: (what: string) => `Fewer: ${what}`,
  more: (what: string) => `More: ${what}`,
  atLeast: (least: number) => `It cannot go below ${least}.`,
  atMost: (most: number) => `It cannot go above ${most}.`,
};

export const camera = {
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fitLabel: 'Fit the map',
  fit: 'Fit',
};
