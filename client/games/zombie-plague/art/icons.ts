import anticlockwiseRotation from 'game-icons:anticlockwise-rotation';
import backwardTime from 'game-icons:backward-time';
import biohazard from 'game-icons:biohazard';
import bookshelf from 'game-icons:bookshelf';
import cardRandom from 'game-icons:card-random';
import checkMark from 'game-icons:check-mark';
import chest from 'game-icons:chest';
import chewedSkull from 'game-icons:chewed-skull';
import cityCar from 'game-icons:city-car';
import clockwiseRotation from 'game-icons:clockwise-rotation';
import clothes from 'game-icons:clothes';
import crossedSwords from 'game-icons:crossed-swords';
import crosshair from 'game-icons:crosshair';
import desk from 'game-icons:desk';
import fangs from 'game-icons:fangs';
import fist from 'game-icons:fist';
import frankensteinCreature from 'game-icons:frankenstein-creature';
import fridge from 'game-icons:fridge';
import halfDead from 'game-icons:half-dead';
import halt from 'game-icons:halt';
import hammerNails from 'game-icons:hammer-nails';
import hanger from 'game-icons:hanger';
import house from 'game-icons:house';
import knifeFork from 'game-icons:knife-fork';
import lightBulb from 'game-icons:light-bulb';
import lockers from 'game-icons:lockers';
import magnifyingGlass from 'game-icons:magnifying-glass';
import medicines from 'game-icons:medicines';
import mummyHead from 'game-icons:mummy-head';
import nextButton from 'game-icons:next-button';
import pokerHand from 'game-icons:poker-hand';
import raiseZombie from 'game-icons:raise-zombie';
import shamblingZombie from 'game-icons:shambling-zombie';
import stack from 'game-icons:stack';
import stairs from 'game-icons:stairs';
import suitcase from 'game-icons:suitcase';
import toolbox from 'game-icons:toolbox';
import trade from 'game-icons:trade';
import wineGlass from 'game-icons:wine-glass';
import type { Cache } from '#shared/games/zombie-plague/content/map.ts';

export const ICONS = {
  search: magnifyingGlass,
  barricade: hammerNails,
  attack: crosshair,
  unarmed: fist,
  trade,
  cards: pokerHand,
  hidden: cardRandom,
  deck: stack,
  done: checkMark,
  car: cityCar,
  house,
  stairs,
  bite: fangs,
  hold: halt,
  left: anticlockwiseRotation,
  right: clockwiseRotation,
  undo: backwardTime,
  next: nextButton,
  infected: biohazard,
  spawn: raiseZombie,
  hint: lightBulb,
  feud: crossedSwords,
};

export const CACHE_ICONS: Record<Cache, string> = {
  bookcase: bookshelf,
  sideboard: wineGlass,
  coatCupboard: hanger,
  drawers: knifeFork,
  fridge,
  wardrobe: clothes,
  chest,
  medicineCabinet: medicines,
  desk,
  locker: lockers,
  trunk: suitcase,
  workbench: toolbox,
};

export const ZOMBIE_ICONS = [
  shamblingZombie,
  mummyHead,
  frankensteinCreature,
  chewedSkull,
  halfDead,
  raiseZombie,
];
