import { Command } from 'commander';
import { attempting, dataDirectoryOption } from './arguments.ts';
import { keepOf } from './data.ts';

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
      const keep = keepOf(dataDir);
      keep.assertExists();
      const file =
        named ?? `virus-lab-${new Date().toISOString().replace(/[-:]|\..*/g, '')}.sqlite`;
      const tables = await attempting(`back up to ${file}`, () => keep.backUp(file));
      console.log(`Backed up ${counted(tables)} to ${file}`);
    });
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('fill an empty data directory or database from a backup')
    .argument('<file>', 'a file that backup made')
    .addOption(dataDirectoryOption())
    .action(async (file: string, { dataDir }: Flags) => {
      const keep = keepOf(dataDir);
      const tables = await attempting(`restore ${file}`, () => keep.restore(file));
      console.log(`Restored ${counted(tables)} into ${keep.name}`);
    });
}
