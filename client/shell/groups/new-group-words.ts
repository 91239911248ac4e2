import { isolated } from '#client/kit/grammar.ts';

/** What the front page and a table say of groups. */
export const newGroupWords = {
  name: 'Name of the group',
  suggested: 'Game night',
  create: 'Create the group',
  fromTable: 'Make this table a group',
  fromTableDetail:
    'Everyone seated becomes a member. One link then has your chat, tables and results.',
  open: (name: string) => `Your group: ${isolated(name)}`,
};
