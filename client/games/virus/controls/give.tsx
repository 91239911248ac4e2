import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useUnsent } from '#client/kit/commands/unsent-choice.ts';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import type { Hero } from '#shared/games/virus/board.ts';
import { heroesIn } from '#shared/games/virus/map/occupants.ts';
import { GIFTS, type Gift } from '#shared/games/virus/vocabulary.ts';
import { ICONS } from '../art/icons.ts';
import { HeroBadge } from '../art/pictures.tsx';
import { useModel } from '../model.ts';
import { commandsOf } from './commands.ts';
import { giftWords } from './tool-words.ts';

/** Each tap gives one, and the panel stays open for the next. */
export function GivePanel({ hero }: { hero: Hero }): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const others = heroesIn(board, hero.cell).filter(({ seat }) => seat !== hero.seat);
  const [picked, setPicked] = useUnsent<number | undefined>(
    model.feed,
    'receiver',
    hero.cell,
    undefined,
  );
  const to = (others.find(({ seat }) => seat === picked) ?? others[0])?.seat;
  const held = (gift: Gift): number =>
    gift === 'antidote' ? Number(board.antidote.carrier === hero.seat) : hero.stock[gift];
  // What was held at first keeps its button, so that none moves under the next tap.
  const gifts = useMemo(() => GIFTS.filter(held), []);
  if (to === undefined) return <p>{giftWords.nobody}</p>;
  return (
    <>
      <h1>{giftWords.title}</h1>
      <div class="row even">
        {others.map(({ seat }) => (
          <Button key={seat} pressed={seat === to} onClick={() => setPicked(seat)}>
            <HeroBadge seat={seat} /> <bdi>{model.nameOf(seat)}</bdi>
          </Button>
        ))}
      </div>
      <p class="muted">{gifts.length > 0 ? giftWords.help : giftWords.nothing}</p>
      <div class="pairs">
        {gifts.map((gift) => {
          const give = { type: 'give', to, gift, count: 1 } as const;
          return (
            <Button
              key={gift}
              label={giftWords.give(gift)}
              whyNot={commandsOf(model).whyNot(give)}
              onClick={() => commandsOf(model).send(give)}
            >
              <Icon outline={ICONS[gift]} /> {giftWords.held(gift, held(gift))}
            </Button>
          );
        })}
      </div>
    </>
  );
}
