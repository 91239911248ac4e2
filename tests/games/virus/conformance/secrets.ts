import { CLUE_NUMBERS } from '#shared/games/virus/content/clues.ts';

/** The decks, by how a card of each is told from the others, and where hidden ones lie. */
const DECKS = [
  // The top room card is face up.
  {
    key: (card) => card.id,
    places: ({ vault }) => placesIn(vault.roomDeck).slice(0, -1),
    readBy: searchesRooms,
  },
  {
    key: (card) => card.name,
    places: ({ vault }, viewer) => [
      ...placesIn(vault.eventDeck),
      ...asked(vault, viewer, 'event', 'card'),
    ],
    readBy: ({ facts }) => facts.some(({ type }) => type === 'reinforced'),
  },
  {
    key: (clue) => clue,
    places: ({ board, vault }, viewer) => [
      ...placesIn(vault.clueDeck),
      ...othersClues(board, viewer, 'held').map(({ id }) => [vault.hiddenClues, id]),
      ...asked(vault, viewer, 'clue', 'clue'),
    ],
  },
  {
    key: (card) => card.name,
    places: ({ vault }, viewer) => [
      ...placesIn(vault.bossDeck),
      ...placesIn(vault.bossCards),
      ...placesIn(vault.bossDiscards),
      ...Object.entries(vault.bossHands).flatMap(([seat, hand]) =>
        Number(seat) === viewer ? [] : placesIn(hand),
      ),
    ],
  },
];

/** VV-3, VV-10: cards are drawn until one will do, so which came first shows. */
function searchesRooms({ after, facts }) {
  return (
    after.vault.prompts.some(({ kind }) => kind === 'turnRoom') ||
    facts.some(({ type }) => ['roomDrawn', 'noRoomFits', 'cameBack'].includes(type))
  );
}

function placesIn(holder) {
  return Object.keys(holder).map((at) => [holder, at]);
}

/** The cards that other seats are deciding on. */
function asked({ prompts }, viewer, kind, field) {
  const theirs = prompts.filter((prompt) => prompt.kind === kind && prompt.seat !== viewer);
  return theirs.map(({ about }) => [about, field]);
}

function othersClues({ hiddenClues }, viewer, place) {
  return hiddenClues.filter((card) => card.seat !== viewer && card.place === place);
}

/** Swaps round the cards that are hidden both before the input and after it. */
function swapCards(draft, { before, after, facts }, viewer, random) {
  // A card can be shown and go back under its deck within one input.
  const shown = facts.flatMap((fact) => {
    if (fact.type === 'clueShown') return [fact.clue];
    if (fact.type === 'ended')
      return [
        ...after.vault.hiddenClues,
        ...Object.values(after.vault.bossHands)
          .flat()
          .map(({ name }) => name),
      ];
    return fact.type === 'bossRevealed' || fact.type === 'crowned' ? [fact.card.name] : [];
  });
  for (const { key, places, readBy } of DECKS) {
    if (readBy?.({ after, facts })) continue;
    const cardsOf = (state) => places(state, viewer).map(([holder, at]) => holder[at]);
    const stillHidden = new Set(cardsOf(after).map(key));
    const isSecret = (card) => stillHidden.has(key(card)) && !shown.includes(key(card));
    const cards = cardsOf(before);
    const swapped = random.shuffled(cards.filter(isSecret));
    for (const [index, [holder, at]] of places(draft, viewer).entries()) {
      if (isSecret(cards[index])) holder[at] = swapped.pop();
    }
  }
}

/** Moves the spy card to another seat, or in or out of the game. A spy knows every role. */
function swapRoles({ vault }, { roles }, viewer, random) {
  const spy = roles.indexOf('spy');
  if (spy === viewer) return;
  const next = random.pick([-1, ...roles.keys()].filter((seat) => ![spy, viewer].includes(seat)));
  vault.roles = roles.map((_, seat) => (seat === next ? 'spy' : 'loyal'));
}

/** The suggestion for a tie is its chooser's secret, for as long as the tie is open. */
function moveSuggestions({ vault }, after, viewer) {
  for (const prompt of vault.prompts) {
    const { id, seat, kind, suggested, options } = prompt;
    const open = after.prompts.some((other) => other.seat === seat && other.id === id);
    if (open && seat !== viewer && ['tie', 'victim'].includes(kind)) {
      prompt.suggested = (suggested + 1) % options.length;
    }
  }
}

export function scramble(draft, step, viewer, random) {
  const { vault } = draft;
  const { before, after, facts } = step;
  const happened = (...types) => facts.some(({ type }) => types.includes(type));
  swapCards(draft, step, viewer, random);

  if (before.board.spyMode && !happened('ended')) {
    swapRoles(draft, before.vault, viewer, random);
    moveSuggestions(draft, after.vault, viewer);
    for (const { id } of othersClues(before.board, viewer, 'gone')) {
      vault.hiddenClues[id] = random.pick(CLUE_NUMBERS);
    }
  }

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
    vault.woundCards = before.vault.woundCards.map((cards, seat) =>
      cards.map((card, at) =>
        before.board.heroes[seat].wounds[at].infected === undefined ? turned(card) : card,
      ),
    );
  }
}
