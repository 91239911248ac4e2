import { ITEMS, isWeapon } from '#shared/games/zombie-plague/content/cards.ts';
import { WEAPONS } from '#shared/games/zombie-plague/content/weapons.ts';

const cardsOn = ({ humans, zombies }) =>
  [...Object.values(humans), ...Object.values(zombies)].flatMap(({ cards }) => cards);

/** A holder cannot hide these when their moment comes, so nobody is given one that it lacked. */
const SELF_PLAYING = [
  'firstAidKit',
  'chainmailSuit',
  'riotShield',
  'leatherJacket',
  'runningShoes',
  'clawHammer',
  'jumperCables',
  'carKeys',
];

/** Another face, which would have let the same things be seen. */
function otherFace(face, { before, after, facts }, random) {
  const isTold = (...types) => facts.some(({ type }) => types.includes(type));
  const isKindShown =
    [before, after].some(({ board }) => ['discard', 'trade'].includes(board.prompt?.kind)) ||
    isTold('found', 'looted', 'traded', 'attacked', 'used');
  const hadMoment = isTold(
    'bit',
    'infectionRolled',
    'turnBegan',
    'unbarricaded',
    'engineTried',
    'moved',
  );
  // With a second Med Pak, the other might be the one that is used.
  const barred = [...(hadMoment ? SELF_PLAYING : []), ...(before.board.prompt ? ['medPak'] : [])];
  const items = ITEMS.filter((item) => !barred.includes(item));
  const faces = isWeapon(face) ? Object.keys(WEAPONS) : items;
  const isFree = isWeapon(face) && !isKindShown;
  return random.pick([...faces, ...(isFree ? items : [])].filter((other) => other !== face));
}

/** The deck below what is drawn is secret from all, and a held card from the zombie side. */
export function scramble({ vault }, step, viewer, random) {
  const { before, after, facts } = step;
  const drawn = facts.filter(({ type, card }) => type === 'event' || (type === 'found' && card));
  const top = before.vault.deck.length - drawn.length;
  const rest = random.shuffled(before.vault.deck.slice(0, top));
  vault.deck = [...rest, ...before.vault.deck.slice(top)];

  if (viewer !== undefined && !after.board.zombieSide.includes(viewer)) return;
  for (const { id } of cardsOn(after.board).filter(({ secret }) => secret)) {
    const face = after.vault.faces[id];
    if (id in before.vault.faces) vault.faces[id] = otherFace(face, step, random);
    else vault.deck[top] = otherFace(face, step, random);
  }
}
