import ak47 from 'game-icons:ak47';
import ammoBox from 'game-icons:ammo-box';
import bandageRoll from 'game-icons:bandage-roll';
import baseballBat from 'game-icons:baseball-bat';
import bowieKnife from 'game-icons:bowie-knife';
import carBattery from 'game-icons:car-battery';
import carKey from 'game-icons:car-key';
import chainMail from 'game-icons:chain-mail';
import chainsaw from 'game-icons:chainsaw';
import clawHammer from 'game-icons:claw-hammer';
import crossbow from 'game-icons:crossbow';
import crowbar from 'game-icons:crowbar';
import drill from 'game-icons:drill';
import enrage from 'game-icons:enrage';
import fireAxe from 'game-icons:fire-axe';
import fireworkRocket from 'game-icons:firework-rocket';
import firstAidKit from 'game-icons:first-aid-kit';
import flamethrower from 'game-icons:flamethrower';
import golfTee from 'game-icons:golf-tee';
import luger from 'game-icons:luger';
import lungs from 'game-icons:lungs';
import machete from 'game-icons:machete';
import medicalPack from 'game-icons:medical-pack';
import molotov from 'game-icons:molotov';
import monclerJacket from 'game-icons:moncler-jacket';
import monkeyWrench from 'game-icons:monkey-wrench';
import nightSleep from 'game-icons:night-sleep';
import pistolGun from 'game-icons:pistol-gun';
import planks from 'game-icons:planks';
import raiseZombie from 'game-icons:raise-zombie';
import revolver from 'game-icons:revolver';
import rifle from 'game-icons:rifle';
import ringingAlarm from 'game-icons:ringing-alarm';
import riotShield from 'game-icons:riot-shield';
import runningShoe from 'game-icons:running-shoe';
import saucepan from 'game-icons:saucepan';
import sawedOffShotgun from 'game-icons:sawed-off-shotgun';
import screaming from 'game-icons:screaming';
import screwdriver from 'game-icons:screwdriver';
import shatteredGlass from 'game-icons:shattered-glass';
import sodaCan from 'game-icons:soda-can';
import sprint from 'game-icons:sprint';
import stairs from 'game-icons:stairs';
import trenchSpade from 'game-icons:trench-spade';
import waterDrop from 'game-icons:water-drop';
import winchesterRifle from 'game-icons:winchester-rifle';
import woodBeam from 'game-icons:wood-beam';
import type { CardName } from '#shared/games/zombie-plague/content/cards.ts';

export const CARD_ICONS: Record<CardName, string> = {
  kitchenKnife: bowieKnife,
  wrench: monkeyWrench,
  screwdriver,
  baseballBat,
  crowbar,
  fryingPan: saucepan,
  shovel: trenchSpade,
  machete,
  golfClub: golfTee,
  fireAxe,
  chainsaw,
  nailGun: drill,
  pistol: pistolGun,
  revolver,
  crossbow,
  flareGun: luger,
  huntingRifle: winchesterRifle,
  assaultRifle: ak47,
  shotgun: sawedOffShotgun,
  flamethrower,
  molotovCocktail: molotov,
  carKeys: carKey,
  medPak: medicalPack,
  firstAidKit,
  ammo: ammoBox,
  flare: fireworkRocket,
  bandages: bandageRoll,
  energyDrink: sodaCan,
  chainmailSuit: chainMail,
  riotShield,
  leatherJacket: monclerJacket,
  runningShoes: runningShoe,
  clawHammer,
  jumperCables: carBattery,
  theCellar: stairs,
  secondWind: sprint,
  quietStreet: nightSleep,
  spareBoards: planks,
  neighbourWithRifle: rifle,
  breather: lungs,
  carAlarm: ringingAlarm,
  frenzy: enrage,
  rottenBoards: woodBeam,
  panic: screaming,
  brokenGlass: shatteredGlass,
  lurker: raiseZombie,
  taintedWater: waterDrop,
};
