import type { MissionId } from '#shared/games/after-the-virus/content/missions.ts';

export const CHAPTERS = ['Millbrook', 'The North Road', 'Winter', 'Port Harrow', 'The Crossing'];

/** A briefing names no number, since those are the mission's data. */
export const STORY: Record<MissionId, [title: string, briefing: string]> = {
  '1A': [
    'Knocking',
    'Forty days after the sirens stopped, you climb out of a cellar in Millbrook. Somebody across the street is knocking on a window from the inside. Get your neighbours to a safe house.',
  ],
  '1B': [
    'The School Gates',
    'The people you found are sleeping in the school gym, and the dead have noticed. Locks will not be enough. Arm yourselves, rig the yard and find a friend to keep watch.',
  ],
  '1C': [
    'A Voice at Night',
    'The caretaker’s radio catches a woman reading the same words each midnight: Skerry Island is clean, and a ferry sails in spring. Hold the school until you have heard where from. Bring in anyone who comes to the gate.',
  ],
  '2A': [
    'Picking the Bones',
    'The ferry leaves from Port Harrow, far to the north. Nobody walks that far on an empty stomach. Search Millbrook street by street before you leave it for good.',
  ],
  '2B': [
    'Anything with Wheels',
    'The old and the very young cannot go on foot. There is a depot by the bypass, and something in it may still move. Have a vehicle ready, and its passengers beside it.',
  ],
  '2C': [
    'The Long Jam',
    'The North Road is a river of stopped cars, and some of them have people inside. A herd is coming up behind you. Open every door you can before it arrives.',
  ],
  '3A': [
    'Thin Ice',
    'The first snow throws the convoy into a ditch, and everyone limps out of it. A cottage hospital stands dark across the fields. Patch yourselves up, and leave with something in the bag.',
  ],
  '3B': [
    'Four Walls',
    'The pass is shut until the thaw. A hill village has roofs, a well and a mast that might reach the island. Make it a place where people can live.',
  ],
  '3C': [
    'Counting Rounds',
    'The island answers at last: the ferry is real, but the port is overrun. The frost has slowed the dead, and it will not last. Spend the rest of the winter loading everything you own.',
  ],
  '4A': [
    'Swept Away',
    'Meltwater takes the bridge at Port Harrow with your best gear on it. You crawl ashore among the warehouses. Start again with whatever the city has left.',
  ],
  '4B': [
    'Not a Sound',
    'Families are hiding in the fish market, in the thick of the swarm. Gunfire would bring the whole city down on them. Lay traps along the way out, and lead them through.',
  ],
  '4C': [
    'Spring Tide',
    'The ferry can cross the harbour bar only on the highest tide. Lamps still burn in the tower blocks. Fetch those people before the water turns.',
  ],
  '4D': [
    'The Quay',
    'Everything that ever died in Port Harrow stands between you and the berth. Driving them off will not do, because they come back. Clear the quay.',
  ],
  '5A': [
    'Hand over Hand',
    'The ferry is in, with empty tanks and an empty hold. Each can of diesel has to be carried down the gangway. Load her in the gaps between attacks.',
  ],
  '5B': [
    'Cold Engines',
    'The engines have stood all winter, and the noise of waking them carries for miles. The engineer asks for a little longer, and then a little longer again. Hold the ramp.',
  ],
  '5C': [
    'Skerry Light',
    'The ferry grounds on the island’s causeway, and the dead have come along in her hold. You are hurt, and the tide is rising. Get everyone up the road and behind a door, and it is over.',
  ],
};

export const EPILOGUE =
  'The gate shuts behind the last of you. At midnight a new voice reads the message, and it is yours.';
