import type { JSX } from 'preact';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import { Briefing, briefingOpenOf, GoalMeters } from '../missions/goal.tsx';
import { missionWords } from '../missions/words.ts';
import { useModel } from '../model.ts';
import { PlayerStrips } from '../players/strips.tsx';

/** The mission and everyone's progress, on a wide screen. */
export function Sidebar(): JSX.Element {
  const { mission, difficulty, players, phase } = useModel().board.value;
  return (
    <>
      {phase !== 'choosing' && (
        <section class="panel stack" aria-label={missionWords.mission}>
          <h1>{missionWords.title(mission, difficulty)}</h1>
          <Briefing mission={mission} players={players.length} />
        </section>
      )}
      <PlayerStrips seats={[...players.keys()]} />
    </>
  );
}

/** On a small screen: one's own goal, which opens the briefing, and the others. */
export function Strip(): JSX.Element {
  const model = useModel();
  const [board, me] = [model.board.value, model.player.value];
  const brief = (): void => {
    briefingOpenOf(model).value = true;
  };
  return (
    <div class="strip">
      {board.phase !== 'choosing' && (
        <button type="button" class="goal" aria-keyshortcuts="M" onClick={brief}>
          <b>{me === undefined ? missionWords.title(board.mission) : board.mission}</b>
          {me !== undefined && <GoalMeters board={board} player={playerAt(board, me)} />}
          <span aria-hidden="true">›</span>
        </button>
      )}
      <PlayerStrips seats={[...board.players.keys()].filter((seat) => seat !== me)} />
    </div>
  );
}
