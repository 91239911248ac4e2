import arm from 'game-icons:biceps';
import brain from 'game-icons:brain';
import ammo from 'game-icons:bullets';
import destroyed from 'game-icons:card-burn';
import discard from 'game-icons:card-discard';
import deck from 'game-icons:card-draw';
import met from 'game-icons:check-mark';
import prepare from 'game-icons:clockwise-rotation';
import retrieve from 'game-icons:grab';
import leg from 'game-icons:leg';
import hint from 'game-icons:light-bulb';
import enlarge from 'game-icons:magnifying-glass';
import hand from 'game-icons:poker-hand';
import undo from 'game-icons:return-arrow';
import adjust from 'game-icons:settings-knobs';
import zombie from 'game-icons:shambling-zombie';
import areaDeck from 'game-icons:treasure-map';

export const ICONS = {
  adjust,
  ammo,
  areaDeck,
  arm,
  brain,
  deck,
  destroyed,
  discard,
  enlarge,
  hand,
  hint,
  leg,
  met,
  prepare,
  retrieve,
  undo,
  zombie,
};
