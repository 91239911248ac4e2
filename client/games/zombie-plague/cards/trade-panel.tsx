import type { JSX } from 'preact';
import { useUnsent } from '#client/kit/commands/unsent-choice.ts';
import { Button } from '#client/kit/controls/controls.tsx';
import type { Human } from '#shared/games/zombie-plague/board.ts';
import { actingHuman } from '#shared/games/zombie-plague/figures.ts';
import { tradePartners } from '#shared/games/zombie-plague/humans/actions.ts';
import { commandsOf } from '../controls/commands.ts';
import { momentOf } from '../controls/moment.ts';
import { useModel } from '../model.ts';
import { tradeWords } from '../turn/words.ts';
import { CardIcon } from './cards.tsx';
import { DrawerHeading } from './drawer-heading.tsx';
import { cardWords } from './words.ts';

export function TradePanel({ partner }: { partner: Human }): JSX.Element | null {
  const model = useModel();
  const [board, names] = [model.board.value, model.names.value];
  const [picked, setPicked] = useUnsent<string[]>(
    model.feed,
    'trade',
    `${momentOf(board)} ${partner.id}`,
    [],
  );
  const human = actingHuman(board);
  if (!human) return null;
  const toggle = (id: string): void =>
    setPicked(picked.includes(id) ? picked.filter((one) => one !== id) : [...picked, id]);
  const title = tradeWords.title(names.figure(partner.id));
  return (
    <>
      <DrawerHeading
        title={title}
        humans={tradePartners(board, human)}
        drawer={{ kind: 'trade', human: partner.id }}
      />
      <small>{tradeWords.how}</small>
      <div class="row even sides">
        {[human, partner].map(({ id: giver, cards }) => (
          <div key={giver} class="lines">
            <h2>{tradeWords.gives(names.figure(giver))}</h2>
            {cards.length === 0 && <small>{tradeWords.nothing}</small>}
            {cards.map(({ id, face, empty }) => (
              <Button
                key={id}
                pressed={picked.includes(id)}
                hint={cardWords.about(face, empty)}
                onClick={() => toggle(id)}
              >
                <CardIcon face={face} />
                {cardWords.name(face)}
              </Button>
            ))}
          </div>
        ))}
      </div>
      <Button
        class="primary"
        keys="Enter"
        {...commandsOf(model).offer({ type: 'trade', partner: partner.id, cards: picked })}
      >
        {tradeWords.confirm(partner.seat === human.seat)}
      </Button>
    </>
  );
}
