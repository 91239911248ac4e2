import type { JSX } from 'preact';
import type { RecordLine } from '#shared/table/player.ts';
import { useCatalogue } from '../catalogue.tsx';
import { historyWords } from './words.ts';

/** A table for each game that has been played. */
export function PlayerRecord({ record }: { record: readonly RecordLine[] }): JSX.Element {
  const played = useCatalogue().filter(({ id }) => record.some(({ game }) => game === id));
  if (played.length === 0) return <p class="muted">{historyWords.noRecord}</p>;
  return (
    <>
      {played.map(({ id, words }) => (
        <table key={id} aria-label={words.title}>
          <thead>
            <tr>
              <th class="words">
                <b class="act-text">{words.title}</b>
              </th>
              <th>{historyWords.played}</th>
              <th>{historyWords.won}</th>
              <th>
                <span class="spoken">{historyWords.share}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {record
              .filter(({ game }) => game === id)
              .map(({ difficulty, played, won }) => (
                <tr key={difficulty}>
                  <td class="words">{words.difficulties[difficulty] ?? difficulty}</td>
                  <td>{played}</td>
                  <td>{won}</td>
                  <td class="muted">{historyWords.percent(won, played)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      ))}
    </>
  );
}
