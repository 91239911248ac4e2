import workshop from 'game-icons:anvil';
import bandage from 'game-icons:bandage-roll';
import pub from 'game-icons:beer-stein';
import lookout from 'game-icons:binoculars';
import trapcraft from 'game-icons:box-trap';
import bulldozer from 'game-icons:bulldozer';
import chainsaw from 'game-icons:chainsaw';
import carAlarm from 'game-icons:city-car';
import crowd from 'game-icons:dark-squad';
import bicycle from 'game-icons:dutch-bike';
import deadfall from 'game-icons:falling-rocks';
import fireAxe from 'game-icons:fire-axe';
import surgeonsKit from 'game-icons:first-aid-kit';
import leadership from 'game-icons:flying-flag';
import horde from 'game-icons:grasping-claws';
import harpoon from 'game-icons:harpoon-chain';
import safeHouse from 'game-icons:house';
import secondWind from 'game-icons:lungs';
import magazine from 'game-icons:machine-gun-magazine';
import bearTrap from 'game-icons:mantrap';
import painkillers from 'game-icons:medicine-pills';
import minigun from 'game-icons:minigun';
import fuelDump from 'game-icons:oil-drum';
import luckyFind from 'game-icons:open-chest';
import survivor from 'game-icons:person';
import followThrough from 'game-icons:quick-slash';
import radioMast from 'game-icons:radio-tower';
import pair from 'game-icons:raise-zombie';
import crow from 'game-icons:raven';
import revolver from 'game-icons:revolver';
import run from 'game-icons:run';
import shotgun from 'game-icons:sawed-off-shotgun';
import zombie from 'game-icons:shambling-zombie';
import sheepdog from 'game-icons:sitting-dog';
import spikePit from 'game-icons:spiked-fence';
import antidote from 'game-icons:syringe';
import fireHose from 'game-icons:water-splash';
import huntingRifle from 'game-icons:winchester-rifle';
import type { Kind } from '#shared/games/after-the-virus/content/abilities.ts';
import type { Face } from '#shared/games/after-the-virus/content/cards.ts';

export const PICTURES: Record<Face, string> = {
  survivor,
  run,
  safeHouse,
  luckyFind,
  secondWind,
  chainsaw,
  fireAxe,
  fireHose,
  harpoon,
  minigun,
  shotgun,
  revolver,
  huntingRifle,
  magazine,
  bearTrap,
  spikePit,
  carAlarm,
  deadfall,
  fuelDump,
  bicycle,
  bulldozer,
  sheepdog,
  crow,
  lookout,
  pub,
  workshop,
  radioMast,
  antidote,
  bandage,
  surgeonsKit,
  painkillers,
  followThrough,
  trapcraft,
  leadership,
};

/** From the 1-card up. */
export const ZOMBIE_PICTURES = [zombie, pair, crowd, horde];

export const COLOURS: Record<Kind | 'zombie', string> = {
  survivor: '#ffd98a',
  event: '#cfd9e0',
  weapon: '#ff9a62',
  supply: '#d9b98c',
  trap: '#c9a2ff',
  vehicle: '#6fc3ff',
  ally: '#6fe3d0',
  place: '#a9b8ff',
  medical: '#ff9fc0',
  skill: '#f2ee7a',
  zombie: '#8fc74a',
};
