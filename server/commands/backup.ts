import { Command } from 'commander';
import { backUp, restore } from '#server/storage/backup.ts';
import { attempting, dataDirectoryOption } from './arguments.ts';
import { assertHasGames, assertNoOtherStore } from './data.ts';

interface Flags {
  dataDir: string;
}

const counted = (tables: number): string => `${tables} ${tables === 1 ? 'table' : 'tables'}`;

export function backupCommand(): Command {
  return new Command('backup')
    .description('copy every game into one file, also while the server runs')
    .argument('[file]', 'the file to make; by default one named after the time')
    .addOption(dataDirectoryOption())
    .action(async (named: string | undefined, { dataDir }: Flags) => {
      assertHasGames(dataDir);
      const file =
        named ?? `virus-lab-${new Date().toISOString().replace(/[-:]|\..*/g, '')}.sqlite`;
      const tables = await attempting(`back up to ${file}`, () => backUp(dataDir, file));
      console.log(`Backed up ${counted(tables)} to ${file}`);
    });
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('fill an empty data directory from a backup')
    .argument('<file>', 'a file that backup made')
    .addOption(dataDirectoryOption())
    .action(async (file: string, { dataDir }: Flags) => {
      assertNoOtherStore();
      const tables = await attempting(`restore ${file}`, () => restore(file, dataDir));
      console.log(`Restored ${counted(tables)} into ${dataDir}`);
    });
}
