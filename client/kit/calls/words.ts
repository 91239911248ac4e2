import { isolated } from '../grammar.ts';

export const callWords = {
  call: 'Call out',
  title: 'Calls',
  says: (name: string, words: string) => `${isolated(name)}: ${words}`,
  quote: (words: string) => `“${words}”`,
};
