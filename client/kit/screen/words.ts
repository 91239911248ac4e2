export const frameWords = {
  missed: 'Since your last move',
  carryOn: 'Carry on',
  log: 'Log',
  coach: 'Coach',
  now: (heading: string) => `Now: ${heading}`,
};
