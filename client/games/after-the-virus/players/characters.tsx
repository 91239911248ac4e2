import type { JSX } from 'preact';
import { Button, Icon } from '#client/kit/controls/controls.tsx';
import { noteList } from '#client/kit/grammar.ts';
import { sorted } from '#shared/games/after-the-virus/cards/set.ts';
import {
  CHARACTERS,
  type Character,
  STARTING_CARDS,
} from '#shared/games/after-the-virus/content/characters.ts';
import { count, distinct } from '#shared/lists.ts';
import { printed } from '../cards/faces.tsx';
import { Briefing } from '../missions/goal.tsx';
import { missionWords } from '../missions/words.ts';
import { useModel } from '../model.ts';
import { commandsOf } from '../moves/commands.ts';
import { browsingOf } from '../table/piles.tsx';
import { PORTRAITS } from './portraits.tsx';
import { CHARACTER_WORDS, playerWords } from './words.ts';

function StartingCards({ character }: { character: Character }): JSX.Element {
  const browsing = browsingOf(useModel());
  const [first, ...deck] = STARTING_CARDS[character];
  return (
    <ul class="starting-cards">
      {[first, ...distinct(sorted(deck))].map((card) => {
        const face = printed(card);
        const name = playerWords.copies(
          face.name,
          count(deck, (one) => one === card),
        );
        return (
          <li key={card}>
            <button
              type="button"
              style={{ '--colour': face.colour }}
              data-hint={face.text}
              onClick={() => browsing.show({ face })}
            >
              <Icon outline={face.icon} />
              {noteList([name, card === first && playerWords.startsInPlay])}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** AV-57 */
export function Characters(): JSX.Element {
  const model = useModel();
  const { mission, difficulty, players } = model.board.value;
  return (
    <div class="characters">
      <header>
        <h1>{missionWords.title(mission, difficulty)}</h1>
        <Briefing mission={mission} players={players.length} />
      </header>
      {CHARACTERS.map((character, place) => {
        const [[name, plays], holder] = [
          CHARACTER_WORDS[character],
          players.findIndex((one) => one.character === character),
        ];
        return (
          <section key={character} class="panel stack character" aria-label={name}>
            <div class="row">
              <Icon outline={PORTRAITS[character]} />
              <p class="lines grow">
                <b>{name}</b>
                <small>{plays}</small>
              </p>
            </div>
            <Button
              class={place === 0 ? 'primary' : 'inviting'}
              keys={String(place + 1)}
              {...commandsOf(model).offer({ type: 'choose', character })}
            >
              {holder < 0
                ? playerWords.choose(character)
                : playerWords.takenBy(model.nameOf(holder))}
            </Button>
            <StartingCards character={character} />
          </section>
        );
      })}
    </div>
  );
}
