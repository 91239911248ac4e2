import { COMMON_COLOURS } from '#client/map/colours.ts';
import type { BuildingKind } from '#shared/games/necro-virus/content/maps.ts';
import type { Resource } from '#shared/games/necro-virus/vocabulary.ts';

export const PALETTE = {
  ...COMMON_COLOURS,
  road: '#343b42',
  pavement: '#6b7076',
  rot: '#8fc74a',
  gold: '#ffd166',
  good: '#8dffe0',
};

export const RESOURCE_COLOURS: Record<Resource, string> = {
  rations: '#f3d9a4',
  ammo: '#ffc247',
  fuel: '#ff7a66',
  material: '#c99a6b',
  munitions: '#b9a6ff',
};

export const ROOFS: Record<BuildingKind, string> = {
  apartments: '#8d6e63',
  home: '#b5573f',
  cottage: '#a88d4f',
  tenement: '#7d5a50',
  bakery: '#c98a4b',
  supermarket: '#c2504a',
  pub: '#3f7a57',
  hotel: '#8a4f7d',
  clinic: '#cfd8dc',
  dentist: '#7fc4c9',
  lab: '#5fa8a0',
  townhome: '#a5644e',
  workshop: '#5f7486',
  garage: '#77808a',
  factory: '#8a5a3c',
  warehouse: '#6f7d5a',
  office: '#4f74a8',
  library: '#7b6aa8',
  hobbyShop: '#c9a23f',
  windowShop: '#6ba3c9',
  cathedral: '#a89f8c',
};
