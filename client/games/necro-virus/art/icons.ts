import workshop from 'game-icons:auto-repair';
import hotel from 'game-icons:bed';
import pub from 'game-icons:beer-stein';
import tenement from 'game-icons:block-house';
import office from 'game-icons:briefcase';
import ammo from 'game-icons:bullets';
import rations from 'game-icons:canned-fish';
import cathedral from 'game-icons:church';
import lab from 'game-icons:erlenmeyer';
import exit from 'game-icons:exit-door';
import eye from 'game-icons:eyeball';
import factory from 'game-icons:factory';
import townhome from 'game-icons:family-house';
import bitten from 'game-icons:fangs';
import flag from 'game-icons:flying-flag';
import garage from 'game-icons:home-garage';
import clinic from 'game-icons:hospital-cross';
import home from 'game-icons:house';
import card from 'game-icons:id-card';
import fuel from 'game-icons:jerrycan';
import hint from 'game-icons:light-bulb';
import hobbyShop from 'game-icons:meeple';
import munitions from 'game-icons:missile-swarm';
import apartments from 'game-icons:modern-city';
import library from 'game-icons:open-book';
import cargo from 'game-icons:parachute';
import relay from 'game-icons:radio-tower';
import undo from 'game-icons:return-arrow';
import zombie from 'game-icons:shambling-zombie';
import supermarket from 'game-icons:shopping-cart';
import bakery from 'game-icons:sliced-bread';
import dentist from 'game-icons:tooth';
import windowShop from 'game-icons:window';
import material from 'game-icons:wood-beam';
import cottage from 'game-icons:wood-cabin';
import warehouse from 'game-icons:wooden-crate';
import type { BuildingKind } from '#shared/games/necro-virus/content/maps.ts';

export const ICONS = {
  rations,
  ammo,
  fuel,
  material,
  munitions,
  eye,
  bitten,
  zombie,
  cargo,
  relay,
  flag,
  exit,
  hint,
  undo,
  card,
};

export const SIGNS: Record<BuildingKind, string> = {
  apartments,
  home,
  cottage,
  tenement,
  bakery,
  supermarket,
  pub,
  hotel,
  clinic,
  dentist,
  lab,
  townhome,
  workshop,
  garage,
  factory,
  warehouse,
  office,
  library,
  hobbyShop,
  windowShop,
  cathedral,
};
