import { execFileSync } from 'node:child_process';
import { chownSync } from 'node:fs';

export const IS_ROOT = process.getuid?.() === 0;

/** Under root, gives a folder to `nobody`, and gives the options that spawn a program as that user. */
export function ordinaryOwnerOf(folder: string): { uid?: number; gid?: number } {
  if (!IS_ROOT) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  chownSync(folder, uid, gid);
  return { uid, gid };
}
