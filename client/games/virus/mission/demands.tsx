import type { JSX } from 'preact';
import { Icon } from '#client/kit/controls/controls.tsx';
import { demandsOf, openDemands } from '#shared/games/virus/variants/demands.ts';
import type { Demand } from '#shared/games/virus/vocabulary.ts';
import { ICONS } from '../art/icons.ts';
import { useModel } from '../model.ts';
import { nextStep } from './next-step.ts';
import { missionWords } from './words.ts';

const { titles, states } = missionWords.scenarios;

const DEMAND_ICONS: Record<Demand, string> = {
  reboot: ICONS.computer,
  saveTheChild: ICONS.child,
  captive: ICONS.captive,
};

/** The scenarios' items in the mission's list. */
export function Demands(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  return (
    <>
      {demandsOf(board).map((demand) => {
        const state = board.demands[demand]?.state ?? 'open';
        return (
          <li key={demand} class={`demand ${state === 'met' ? 'done' : state}`}>
            <Icon outline={state === 'met' ? ICONS.done : DEMAND_ICONS[demand]} />
            <div>
              <strong>{titles[demand]}</strong>
              <small>
                {states[state] ?? nextStep(board, demand, model.hero.value, model.nameOf)}
              </small>
            </div>
          </li>
        );
      })}
    </>
  );
}

/** A small screen's reminder of what is still to be done. */
export function OpenDemands(): JSX.Element {
  return (
    <p class="amounts open-demands">
      {openDemands(useModel().board.value).map((demand) => (
        <small key={demand}>
          <Icon outline={DEMAND_ICONS[demand]} /> {titles[demand]}
        </small>
      ))}
    </p>
  );
}
