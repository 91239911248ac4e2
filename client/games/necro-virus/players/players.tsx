import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { isHeard } from '#client/kit/calls/calls.tsx';
import { callWords } from '#client/kit/calls/words.ts';
import { Sheet } from '#client/kit/controls/sheet.tsx';
import { noteList, sentences } from '#client/kit/grammar.ts';
import { AvatarBadge } from '#client/shell/catalogue.tsx';
import type { Survivor, SurvivorCard } from '#shared/games/necro-virus/board.ts';
import {
  awaitedSeat,
  clockwiseFrom,
  playerAt,
  preyOf,
  sideOf,
  survivorsOf,
  vehicleAt,
} from '#shared/games/necro-virus/figures.ts';
import { scoreOf } from '#shared/games/necro-virus/missions/scores.ts';
import { DepotRow, Portrait } from '../art/pictures.tsx';
import { manifestWords } from '../manifest-words.ts';
import { useModel } from '../model.ts';
import { figureName, weaponName } from '../nouns.ts';
import { CALL_WORDS, playerWords, SKILL_TEXTS, weaponNumbers, weaponTerms } from './words.ts';
export const cardsOpen = signal(false);

export function SurvivorSummary({
  card,
  seat,
  bitten = false,
}: {
  card: SurvivorCard;
  seat: number;
  bitten?: boolean;
}): JSX.Element {
  return (
    <div class="row">
      <Portrait survivor={{ id: card.name, seat, bitten }} />
      <p class="lines grow">
        <strong>
          {noteList([figureName(card.name), ...card.weapons.map(({ name }) => weaponName(name))])}
        </strong>
        <small>
          {sentences([card.skill && SKILL_TEXTS[card.skill], playerWords.stealth(card)])}
        </small>
      </p>
    </div>
  );
}

function CardOf({ survivor: { card, seat, bitten, tile } }: { survivor: Survivor }): JSX.Element {
  const guns = vehicleAt(useModel().board.value, tile)?.card.guns ?? [];
  return (
    <>
      <SurvivorSummary card={card} seat={seat} bitten={bitten} />
      <table class="tally">
        <thead>
          <tr>
            {playerWords.ranges.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...card.weapons, ...guns].map((weapon) => (
            <tr key={weapon.name}>
              <th>
                {weaponName(weapon.name)} <small>{weaponTerms(weapon)}</small>
              </th>
              {weaponNumbers(weapon, bitten).map((numbers, at) => (
                <td key={at}>{numbers}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** One's own come first. */
export function CardsSheet(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const survivors = clockwiseFrom(board, model.seat.value ?? 0).flatMap((seat) =>
    survivorsOf(board, seat),
  );
  return (
    <Sheet title={playerWords.cards} open={cardsOpen}>
      {survivors.map((survivor) => (
        <CardOf key={survivor.id} survivor={survivor} />
      ))}
    </Sheet>
  );
}

function PlayerPanel({ seat }: { seat: number }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const [{ depot, resigned }, voice, survivors] = [
    playerAt(board, seat),
    board.voices[seat],
    survivorsOf(board, seat),
  ];
  const notes = [
    board.mode === 'teams' && manifestWords.teams[sideOf(board, seat)],
    resigned ? playerWords.resigned : voice?.conceding && playerWords.conceding,
    board.button === seat && board.players.length > 1 && playerWords.button,
    board.mode !== 'cooperative' && playerWords.hunts(model.nameOf(preyOf(board, seat))),
    voice?.call && isHeard(model.feed, seat) && callWords.quote(CALL_WORDS[voice.call]),
  ];
  return (
    <li class={`panel player ${awaitedSeat(board) === seat ? 'awaited' : ''}`}>
      <div class="row">
        <AvatarBadge figure={model.avatarOf(seat)} />
        <p class="lines grow">
          <strong>
            <bdi>{model.nameOf(seat)}</bdi>
          </strong>
          <small>{noteList(notes)}</small>
        </p>
        {board.mode !== 'cooperative' && <b class="score">{scoreOf(board, seat)}</b>}
      </div>
      <DepotRow depot={depot} />
      <div class="row party">
        {survivors.map((survivor) => (
          <span
            key={survivor.id}
            role="img"
            aria-label={playerWords.survivor(survivor)}
            data-hint={playerWords.survivor(survivor)}
          >
            <Portrait survivor={survivor} />
          </span>
        ))}
        {survivors.length === 0 && board.round > 0 && <small>{playerWords.out}</small>}
      </div>
    </li>
  );
}

export function Players(): JSX.Element {
  return (
    <ul class="players" aria-label={playerWords.title}>
      {useModel().board.value.players.map((_, seat) => (
        <PlayerPanel key={seat} seat={seat} />
      ))}
    </ul>
  );
}
