import archiveResearch from 'game-icons:archive-research';
import battery25 from 'game-icons:battery-25';
import bleedingWound from 'game-icons:bleeding-wound';
import dna1 from 'game-icons:dna1';
import dorsalScales from 'game-icons:dorsal-scales';
import falling from 'game-icons:falling';
import fangs from 'game-icons:fangs';
import fire from 'game-icons:fire';
import heatHaze from 'game-icons:heat-haze';
import lockers from 'game-icons:lockers';
import maze from 'game-icons:maze';
import openGate from 'game-icons:open-gate';
import padlock from 'game-icons:padlock';
import parachute from 'game-icons:parachute';
import pillDrop from 'game-icons:pill-drop';
import pipes from 'game-icons:pipes';
import powerGenerator from 'game-icons:power-generator';
import raiseZombie from 'game-icons:raise-zombie';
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
  'Ruptured Lines': pipes,
  'Thick Hides': dorsalScales,
  'Slick Floors': falling,
  'Grasping Hands': raiseZombie,
  'Alpha Strain': dna1,
  'Looted Lockers': lockers,
  'Smoke in the Halls': heatHaze,
  Lockdown: padlock,
  Exhaustion: sleepy,
  'Last Gasp': terror,
  Blackout: sightDisabled,
  Klaxons: siren,
  'Spilled Archives': archiveResearch,
  'Stimulant Leak': pillDrop,
  'Black Market': trade,
  'Volatile Air': fire,
  'Cold Storage': snowflake2,
  'Supply Drop': parachute,
  'Backup Generator': powerGenerator,
  Decontamination: shower,
  'Floor Plans': maze,
  'Clear Corridors': openGate,
};

export function eventIcon(name: string): string {
  return EVENT_ICONS[name] ?? ICONS.event;
}
