import { capitalised, isolated, listed, sentences } from '#client/kit/grammar.ts';
import type { Board } from '#shared/games/after-the-virus/board.ts';
import { abilityOf } from '#shared/games/after-the-virus/cards/abilities.ts';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import { zombiesOn } from '#shared/games/after-the-virus/cards/set.ts';
import type { Command, CommandOf, Payment, Use } from '#shared/games/after-the-virus/commands.ts';
import { sum } from '#shared/lists.ts';
import { cardWords } from '../cards/words.ts';
import type { NameOf } from '../model.ts';
import { cards, survivors, zombies } from '../nouns.ts';

export interface Speaker {
  board: Board;
  seat: number;
  nameOf: NameOf;
}

type Label = [title: string, detail: string];

function paymentText({ pay = [], ammo = [] }: Payment): string {
  return sentences([
    pay.length > 0 && `Spend ${cardWords.names(pay)}`,
    ammo.length > 0 && `Load ${cardWords.names(ammo)}`,
  ]);
}

const COSTS = {
  discard: 'Discards this',
  destroy: 'Destroys this',
  fire: 'Fires 1 ammo',
  spend: '',
};

function labelOfUse({ board, seat, nameOf }: Speaker, use: Use): Label {
  const { targets = [], slots = [], ammo = [], count, seat: owner = seat } = use;
  const [{ effect, cost } = {}, [first = '']] = [abilityOf(use), targets];
  const price = (cost && COSTS[cost]) || paymentText(use);
  const whose = owner === seat ? '' : ` for ${isolated(nameOf(owner))}`;
  const target = first ? cardWords.name(first) : 'a card';
  switch (effect?.does) {
    case 'hit': {
      const inPile = playerAt(board, owner).discard.includes(first);
      const hit = inPile
        ? `${sum(targets, zombiesOn)} in the discards`
        : first
          ? zombies(targets.length)
          : 'zombies';
      return [`${capitalised(effect.fate)} ${hit}${whose}`, price];
    }
    case 'hitCard': {
      const alive = playerAt(board, owner).attackers.find(({ id }) => id === first)?.alive ?? 0;
      const left = alive < zombiesOn(first) ? ` (${alive} alive)` : '';
      return [`${capitalised(effect.fate)} ${target}${left}${whose}`, price || 'It will come back'];
    }
    case 'heal':
      return [`Heal ${listed(slots)}${whose}`, price];
    case 'scout':
    case 'draw':
      return [`${capitalised(effect.does)} ${cards(count ?? effect.amount)}`, price];
    case 'load':
      return [`Load ${ammo.length} ammo`, cardWords.names(ammo)];
    case 'becomeAmmo':
      return [`Load into ${target}`, ''];
    case 'retrieve':
    case 'prepare':
      return [`${capitalised(effect.does)} ${target}`, price || 'Free'];
    case 'save':
      return [
        first ? `Save ${survivors(targets.length)}` : 'Save Survivors',
        count ? `Saved count +${count}` : 'Then choose the rewards',
      ];
    default:
      return ['Use', price];
  }
}

const WOUNDS: Record<string, Label> = {
  leg: ['Wound my leg', 'No more Run!'],
  arm: ['Wound my arm', 'One weapon only'],
  brain: ['Take the fatal bite', 'The mission is lost'],
};

function labelOfAttack({ slot, prevent }: CommandOf<'takeAttack'>): Label {
  return (
    WOUNDS[slot ?? ''] ?? [
      prevent ? `Use ${cardWords.name(prevent)}` : 'Take the attack',
      'No wound',
    ]
  );
}

export function labelOf(speaker: Speaker, move: Command): Label {
  switch (move.type) {
    case 'play':
      return ['Play', 'Then prepare it'];
    case 'scout':
      return ['Scout', 'Spend it for a look'];
    case 'deliver':
      return ['Deliver', 'Spend it for the goal'];
    case 'retrieve':
    case 'prepare':
      return [capitalised(move.type), paymentText(move) || 'Free'];
    case 'use':
      return labelOfUse(speaker, move);
    case 'takeAttack':
      return labelOfAttack(move);
    case 'destroy':
      return [`Destroy ${cardWords.names(move.targets ?? [])}`, ''];
    case 'reward':
      return move.take === 'saved'
        ? ['Saved count +1', '']
        : ['A free card', 'The top of the area deck'];
    case 'pass':
      return ['Pass', ''];
    default:
      return ['Done', ''];
  }
}

export const moveWords = {
  watching: 'You are only watching.',
  prices: {
    death: 'You die, and everyone loses.',
    doomed: 'After that, nothing in sight can save you.',
    goal: 'You would no longer meet the goal.',
    abandons: (name: string) => `${isolated(name)} may die without your help.`,
    wave: (wave: number) => `Your deck is too short, so this brings wave ${wave}.`,
    lastWave: 'This brings the last wave, and everyone loses.',
    empty: 'It will have no ammo, and cannot be reloaded.',
    goalInHand: 'You can still meet the goal in this turn.',
    destroys: 'You will have to destroy a card.',
  },
  tags: {
    pay: 'Spend',
    ammo: 'Load',
    destroy: 'Destroy',
    target: 'This',
    hits: (count: number) => `Hit ${count}`,
  },
  swap: 'Tap a card in your hand to change what you pay with.',
  reacts: 'may react',
  enlarge: 'Enlarge',
  cancel: 'Put it down',
  adjust: 'Adjust',
  fire: (card: string) => `Fire ${card}`,
  howMany: 'Cards',
  toSave: 'Survivors',
  toCount: 'For the count',
};
