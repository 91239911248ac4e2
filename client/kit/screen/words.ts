export const frameWords = {
  log: 'Log',
  now: (heading: string) => `Now: ${heading}`,
};
