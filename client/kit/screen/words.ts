export const frameWords = {
  missed: 'Since your last move',
  nothingMissed: 'Nothing that the log tells of.',
  carryOn: 'Carry on',
  log: 'Log',
  coach: 'Coach',
  now: (heading: string) => `Now: ${heading}`,
};
