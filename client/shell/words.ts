export const commonWords = {
  frontPage: 'Front page',
  yourName: 'Your name',
  createTheTable: 'Create the table',
  watch: 'Watch',
  takeASeat: 'Take a seat',
  tryAgain: 'Try again',
  somethingWentWrong: 'Something went wrong. Reload the page.',
};
