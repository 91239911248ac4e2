export const frameWords = {
  log: 'Log',
  coach: 'Coach',
  now: (heading: string) => `Now: ${heading}`,
};
