/** The decks, by how a card of each is told from the others, and where hidden ones lie. */
const DECKS = [
  // The top room card is face up.
  { key: (card) => card.id, places: ({ roomDeck }) => placesIn(roomDeck).slice(0, -1) },
  {
    key: (card) => card.name,
    places: (vault, viewer) => [
      ...placesIn(vault.eventDeck),
      ...asked(vault, viewer, 'event', 'card'),
    ],
  },
  {
    key: (clue) => clue,
    places: (vault, viewer) => [
      ...placesIn(vault.clueDeck),
      ...asked(vault, viewer, 'clue', 'clue'),
    ],
  },
  {
    key: (card) => card.name,
    places: (vault) => [...placesIn(vault.bossDeck), ...placesIn(vault.bossCards)],
  },
];

function placesIn(holder) {
  return Object.keys(holder).map((at) => [holder, at]);
}

/** The cards that other seats are deciding on. */
function asked({ prompts }, viewer, kind, field) {
  const theirs = prompts.filter((prompt) => prompt.kind === kind && prompt.seat !== viewer);
  return theirs.map(({ about }) => [about, field]);
}

/** Swaps round the cards that are hidden both before the input and after it. */
function swapCards(vault, { before, after, facts }, viewer, random) {
  // A card can be shown and go back under its deck within one input.
  const shown = facts.flatMap((fact) => {
    if (fact.type === 'clueShown') return [fact.clue];
    return fact.type === 'bossRevealed' ? [fact.card.name] : [];
  });
  for (const { key, places } of DECKS) {
    const cardsOf = (state) => places(state.vault, viewer).map(([holder, at]) => holder[at]);
    const stillHidden = new Set(cardsOf(after).map(key));
    const isSecret = (card) => stillHidden.has(key(card)) && !shown.includes(key(card));
    const cards = cardsOf(before);
    const swapped = random.shuffled(cards.filter(isSecret));
    for (const [index, [holder, at]] of places(vault, viewer).entries()) {
      if (isSecret(cards[index])) holder[at] = swapped.pop();
    }
  }
}

export function scramble({ vault }, step, viewer, random) {
  const { before, facts } = step;
  const happened = (...types) => facts.some(({ type }) => types.includes(type));
  swapCards(vault, step, viewer, random);

  if (!happened('trapLaid')) {
    const backs = Object.entries(before.vault.trapBacks);
    const shift = 1 + random.below(backs.length - 1);
    vault.trapBacks = Object.fromEntries(
      backs.map(([id], at) => [id, backs[(at + shift) % backs.length][1]]),
    );
  }
  // Not even their owner knows the faces of wounds before they are turned over.
  if (!happened('infectionChecked', 'ended')) {
    const turned = (card) => ({ ...card, infected: !card.infected });
    vault.woundDeck = before.vault.woundDeck.map(turned);
    vault.woundCards = before.vault.woundCards.map((cards) => cards.map(turned));
  }
}
