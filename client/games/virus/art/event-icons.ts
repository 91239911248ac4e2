import ammoBox from 'game-icons:ammo-box';
import archiveResearch from 'game-icons:archive-research';
import battery25 from 'game-icons:battery-25';
import bleedingWound from 'game-icons:bleeding-wound';
import dna1 from 'game-icons:dna1';
import dorsalScales from 'game-icons:dorsal-scales';
import eggClutch from 'game-icons:egg-clutch';
import falling from 'game-icons:falling';
import fangs from 'game-icons:fangs';
import fire from 'game-icons:fire';
import heatHaze from 'game-icons:heat-haze';
import horseshoe from 'game-icons:horseshoe';
import lightProjector from 'game-icons:light-projector';
import lockers from 'game-icons:lockers';
import maze from 'game-icons:maze';
import openGate from 'game-icons:open-gate';
import padlock from 'game-icons:padlock';
import parachute from 'game-icons:parachute';
import pillDrop from 'game-icons:pill-drop';
import pipes from 'game-icons:pipes';
import powerGenerator from 'game-icons:power-generator';
import raiseZombie from 'game-icons:raise-zombie';
import shamblingZombie from 'game-icons:shambling-zombie';
import shower from 'game-icons:shower';
import sightDisabled from 'game-icons:sight-disabled';
import siren from 'game-icons:siren';
import sleepy from 'game-icons:sleepy';
import snowflake2 from 'game-icons:snowflake-2';
import terror from 'game-icons:terror';
import trade from 'game-icons:trade';
import { ICONS } from './icons.ts';

export const EVENT_ICONS: Record<string, string> = {
  'Power Dip': battery25,
  'Feeding Frenzy': fangs,
  'Blood in the Vents': bleedingWound,
  'Out of the Ducts': pipes,
  'Thick Hides': dorsalScales,
  'Slick Floors': falling,
  'Grasping Hands': raiseZombie,
  'Alpha Strain': dna1,
  'Looted Lockers': lockers,
  'The Nest': eggClutch,
  Stampede: shamblingZombie,
  Exhaustion: sleepy,
  'Last Gasp': terror,
  Blackout: sightDisabled,
  'Blast Doors': padlock,
  'Armoury Raid': ammoBox,
  'Stimulant Leak': pillDrop,
  'Black Market': trade,
  'Volatile Air': fire,
  'Cold Storage': snowflake2,
  'Lucky Break': horseshoe,
  Floodlights: lightProjector,
  'Supply Drop': parachute,
  Decontamination: shower,
  'Floor Plans': maze,
};

/** Only in games that were dealt them. */
const RETIRED_ICONS: Record<string, string> = {
  'Ruptured Lines': pipes,
  'Smoke in the Halls': heatHaze,
  Lockdown: padlock,
  Klaxons: siren,
  'Spilled Archives': archiveResearch,
  'Backup Generator': powerGenerator,
  'Clear Corridors': openGate,
};

export function eventIcon(name: string): string {
  return EVENT_ICONS[name] ?? RETIRED_ICONS[name] ?? ICONS.event;
}
