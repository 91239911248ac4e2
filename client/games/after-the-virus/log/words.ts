import { isolated, listed } from '#client/kit/grammar.ts';
import { zombiesOn } from '#shared/games/after-the-virus/cards/set.ts';
import type { Fact } from '#shared/games/after-the-virus/facts.ts';
import { sum } from '#shared/lists.ts';
import { cardWords } from '../cards/words.ts';
import type { NameOf } from '../model.ts';
import { cards, survivors, zombieCards, zombies } from '../nouns.ts';
import { CALL_WORDS, CHARACTER_WORDS } from '../players/words.ts';

const FATES = { kill: 'kills', discard: 'drives off', remove: 'removes' };

function deedOf(fact: Extract<Fact, { seat: number }>, nameOf: NameOf): string {
  const card = 'card' in fact ? cardWords.name(fact.card) : '';
  const forWhom =
    'owner' in fact && fact.owner !== fact.seat ? ` for ${isolated(nameOf(fact.owner))}` : '';
  switch (fact.type) {
    case 'chose':
      return `is the ${CHARACTER_WORDS[fact.character][0]}.`;
    case 'reshuffled':
      return `reaches wave ${fact.wave}, and shuffles in ${zombieCards(fact.added)}.`;
    case 'drew': {
      const drawn = sum(fact.cards, zombiesOn);
      return `draws ${cards(fact.cards.length)}${drawn > 0 ? `, with ${zombies(drawn)}` : ''}.`;
    }
    case 'destroyed':
      return `loses ${cardWords.names(fact.cards)} for good.`;
    case 'played':
      return `plays ${card}.`;
    case 'scouted':
      return `scouts ${card}.`;
    case 'retrieved':
      return `retrieves ${card}.`;
    case 'found':
      return `is given ${card}.`;
    case 'prepared':
      return `prepares ${card}.`;
    case 'prevented':
      return `uses ${card}.`;
    case 'loaded':
      return `loads ${card} with ${fact.count} ammo.`;
    case 'hit':
      return `${FATES[fact.fate]} ${zombies(fact.zombies)}${fact.inPile ? ' in the discards' : ''}${forWhom} with ${card}.`;
    case 'healed':
      return `heals the ${listed(fact.slots)}${forWhom} with ${card}.`;
    case 'attacked':
      return fact.slot ? `is bitten in the ${fact.slot}.` : 'takes an attack unhurt.';
    case 'rescued':
      return `brings ${survivors(fact.survivors)} to safety.`;
    case 'saved':
      return `has saved ${fact.total}.`;
    case 'delivered':
      return `has delivered ${fact.total}.`;
    case 'done':
      return 'is done.';
    case 'undone':
      return 'takes that back.';
    case 'called':
      return `calls “${CALL_WORDS[fact.call]}”`;
    case 'conceded':
      return fact.conceding ? 'would give up.' : 'will play on.';
  }
}

export function lineOf(fact: Fact, nameOf: NameOf): string {
  if (fact.type === 'turnBegan') return `Turn ${fact.turn}`;
  if (fact.type === 'ended')
    return fact.cause === 'goal' ? 'The mission is won.' : 'The mission is lost.';
  // Run! ends a sentence by itself.
  return `${isolated(nameOf(fact.seat))} ${deedOf(fact, nameOf)}`.replace(/!\.$/, '!');
}
