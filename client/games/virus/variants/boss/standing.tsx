// What everyone may see of a Boss player.

import type { JSX } from 'preact';
import { presenceOf } from '#client/shell/table/seat-list.tsx';
import type { Board, BossPlayer, Creature } from '#shared/games/virus/board.ts';
import { hitPointsLeft, strengthOf } from '#shared/games/virus/combat/combat.ts';
import { bossOf, playerWho } from '#shared/games/virus/variants/boss-players.ts';
import { Amount, CreaturePicture, HeroBadge } from '../../art/pictures.tsx';
import { creatureWords } from '../../creatures/words.ts';
import { summaryWords } from '../../ending/summary-words.ts';
import { teamWords } from '../../heroes/words.ts';
import { useModel } from '../../model.ts';
import type { BossRole } from './words.ts';
import { bossPlayerWords } from './words.ts';

export function roleOf(board: Board, { seat }: BossPlayer): BossRole {
  const places = playerWho(board, 'places')?.seat === seat;
  const moves = playerWho(board, 'moves')?.seat === seat;
  if (places) return moves ? 'sole' : 'heavy';
  return moves ? 'light' : 'risen';
}

export function BossAmounts({ player }: { player: BossPlayer }): JSX.Element {
  const boss = bossOf(useModel().board.value, player.seat);
  return (
    <>
      <Amount of="deck" label={bossPlayerWords.cardsHeld}>
        {player.cardsHeld}
      </Amount>
      {boss && (
        <Amount of="hitPoints" label={bossPlayerWords.bossHitPoints}>
          {hitPointsLeft(boss)}/{strengthOf(boss).hitPoints}
        </Amount>
      )}
    </>
  );
}

function OwnBoss({ boss }: { boss: Creature }): JSX.Element {
  return (
    <p class="row own-boss" data-hint={boss.card && bossPlayerWords.cardText(boss.card)}>
      <CreaturePicture creature={boss} />
      <span class="lines">
        <strong class="enemy-text">{creatureWords.title(boss)}</strong>
        <small>{creatureWords.power(boss)}</small>
      </span>
    </p>
  );
}

/** A hand is on the board only at the end, or in a replay that shows all secrets. */
export function RevealedHand({
  player: { hand },
  name,
}: {
  player: BossPlayer;
  name?: string;
}): JSX.Element | null {
  if (hand.length === 0) return null;
  const cards = bossPlayerWords.holds(hand);
  return <small class="clue revealed">{name ? summaryWords.about(name, cards) : cards}</small>;
}

/** The inside of a panel laid out as a team-mate's. */
export function BossStanding({ player }: { player: BossPlayer }): JSX.Element {
  const model = useModel();
  const [board, { seat }] = [model.board.value, player];
  const [boss, role] = [bossOf(board, seat), roleOf(board, player)];
  const holder = model.feed.table.value?.seats[seat];
  const deciding = board.awaited.some((one) => one.seat === seat);
  return (
    <>
      <HeroBadge seat={seat} />
      <p class="name">
        <bdi>{model.nameOf(seat)}</bdi>
      </p>
      <small data-hint={bossPlayerWords.roleHint(role)}>
        {deciding ? teamWords.deciding : bossPlayerWords.role(role)}{' '}
        <span class="costly-text">{holder && presenceOf(holder)}</span>
      </small>
      <p class="amounts">
        <BossAmounts player={player} />
        {!boss && <small>{bossPlayerWords.noBoss}</small>}
      </p>
      {boss && <OwnBoss boss={boss} />}
    </>
  );
}
