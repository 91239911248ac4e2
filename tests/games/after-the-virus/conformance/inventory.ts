import { sorted } from '#shared/games/after-the-virus/cards/set.ts';

/** Every card of a player, from every zone. */
export function cardsOf(player) {
  const { deck, hand, discard, areaDeck, scouted, zombiePile, destroyed, resolving } = player;
  const laid = [...player.inPlay, ...player.attackers].flatMap(({ id, ammo = [] }) => [
    id,
    ...ammo,
  ]);
  return sorted(
    [deck, hand, discard, areaDeck, scouted, zombiePile, destroyed, laid, resolving ?? []].flat(),
  );
}

export function inventory({ board, vault }) {
  return board.players.map((player, seat) => ({
    cards: cardsOf(player),
    // Before the deal the vault is empty.
    hidesItsDecks:
      board.turn === 0 ||
      ['deck', 'areaDeck'].every(
        (zone) => sorted(vault[seat][zone]).join() === player[zone].join(),
      ),
  }));
}
