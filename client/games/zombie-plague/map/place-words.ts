import {
  type Cache,
  DOORWAYS,
  type Obstacle,
  type Room,
  SEARCH_SQUARES,
} from '#shared/games/zombie-plague/content/map.ts';
import { type Direction, type Square, squareBeyond } from '#shared/games/zombie-plague/map/grid.ts';
import { roomAt } from '#shared/games/zombie-plague/map/house.ts';

const rooms: Record<Room, string> = {
  livingRoom: 'living room',
  hall: 'hall',
  kitchen: 'kitchen',
  bedroom: 'bedroom',
  bathroom: 'bathroom',
  study: 'study',
  cellar: 'cellar',
};

const CACHES: Record<Cache, string> = {
  bookcase: 'bookcase',
  sideboard: 'sideboard',
  coatCupboard: 'coat cupboard',
  drawers: 'kitchen drawers',
  fridge: 'fridge',
  wardrobe: 'wardrobe',
  chest: 'chest',
  medicineCabinet: 'medicine cabinet',
  desk: 'desk',
  locker: 'locker',
  trunk: 'car’s trunk',
  workbench: 'workbench',
};

const obstacles: Record<Obstacle, string> = {
  sofa: 'sofa',
  table: 'table',
  stove: 'stove',
  bed: 'bed',
  bath: 'bath',
  armchair: 'armchair',
  boiler: 'boiler',
  car: 'car',
  lampPost: 'lamp post',
  tree: 'tree',
  shrub: 'shrub',
  rock: 'rock',
  bin: 'bin',
};

const directions: Record<Direction, string> = {
  north: 'north',
  east: 'east',
  south: 'south',
  west: 'west',
};

function cache(square: Square): string {
  const found = (Object.keys(CACHES) as Cache[]).find((one) => SEARCH_SQUARES[one] === square);
  return found ? CACHES[found] : square;
}

/** An inner door is named for the room that it leads to from the hall's side of the house. */
function opening(id: string): string {
  const doorway = DOORWAYS.find(([, inside, side]) => inside + squareBeyond(inside, side) === id);
  if (!doorway) return 'cellar door';
  const [kind, inside, side] = doorway;
  const [room = 'hall', beyond] = [roomAt(inside), roomAt(squareBeyond(inside, side))];
  if (beyond) return `${rooms[beyond === 'hall' ? room : beyond]}’s inner door`;
  if (room === 'hall') return 'front door';
  return `${rooms[room]}’s ${directions[side]} ${kind}`;
}

export const placeWords = {
  rooms,
  obstacles,
  directions,
  cache,
  opening,
  refuge: (refuge: Room | 'house') => (refuge === 'house' ? 'house' : rooms[refuge]),
};
