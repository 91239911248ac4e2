import type { VehicleCard } from '../board.ts';
import { depotOf } from './survivors.ts';
import { WEAPONS } from './weapons.ts';

const { m2hb, m242, m60 } = WEAPONS;

export const VEHICLES: VehicleCard[] = [
  {
    name: 'carrier',
    fuel: 2,
    breaksOn: 7,
    burnsOn: 18,
    killsOn: 10,
    guns: [m2hb],
    brings: depotOf({ fuel: 8, munitions: 6 }),
  },
  {
    name: 'tank',
    fuel: 3,
    breaksOn: 3,
    burnsOn: 12,
    killsOn: 10,
    guns: [m2hb, m242],
    brings: depotOf({ fuel: 9, munitions: 10 }),
  },
  {
    name: 'car',
    fuel: 1,
    breaksOn: 12,
    burnsOn: 19,
    killsOn: 5,
    guns: [],
    brings: depotOf({ fuel: 6, rations: 2 }),
  },
  {
    name: 'van',
    fuel: 2,
    breaksOn: 9,
    burnsOn: 18,
    killsOn: 8,
    guns: [],
    brings: depotOf({ fuel: 8, rations: 5, material: 3 }),
  },
  {
    name: 'pickup',
    fuel: 2,
    breaksOn: 6,
    burnsOn: 15,
    killsOn: 8,
    guns: [m60],
    brings: depotOf({ fuel: 8, munitions: 4 }),
  },
  {
    name: 'bulldozer',
    fuel: 3,
    breaksOn: 1,
    burnsOn: 8,
    killsOn: 15,
    guns: [],
    brings: depotOf({ fuel: 10, material: 2 }),
  },
];
