import { Command } from 'commander';
import { dataDirectoryOption, withUsageError } from './arguments.ts';
import { dataLocationOf } from './data-location.ts';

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
      const location = dataLocationOf(dataDir);
      location.assertExists();
      const file =
        named ?? `virus-lab-${new Date().toISOString().replace(/[-:]|\..*/g, '')}.sqlite`;
      const tables = await withUsageError(`back up to ${file}`, () => location.backUp(file));
      console.log(`Backed up ${counted(tables)} to ${file}`);
    });
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('fill an empty data directory or database from a backup')
    .argument('<file>', 'a file that backup made')
    .addOption(dataDirectoryOption())
    .action(async (file: string, { dataDir }: Flags) => {
      const location = dataLocationOf(dataDir);
      const tables = await withUsageError(`restore ${file}`, () => location.restore(file));
      console.log(`Restored ${counted(tables)} into ${location.name}`);
    });
}
