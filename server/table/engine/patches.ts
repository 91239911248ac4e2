import { applyPatches, enablePatches, type Patch } from 'immer';
import { snapshotOf } from './draft.ts';

enablePatches();

type Parts = Record<string, unknown>;
type Path = Patch['path'];

/** With more changed than this, the items of a list have most likely moved, and it is written whole. */
const MOST_PATCHED_ITEMS = 4;

function isRecord(value: unknown): value is Parts {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function compareLists(before: unknown[], after: unknown[], path: Path, patches: Patch[]): void {
  const shared = Math.min(before.length, after.length);
  const changed: number[] = [];
  for (let index = 0; index < shared; index++) {
    if (before[index] !== after[index]) changed.push(index);
  }
  if (changed.length > (before.length === after.length ? MOST_PATCHED_ITEMS : 0) || shared === 0) {
    patches.push({ op: 'replace', path, value: after });
    return;
  }
  for (const index of changed) compare(before[index], after[index], [...path, index], patches);
  for (let index = shared; index < after.length; index++) {
    patches.push({ op: 'add', path: [...path, index], value: after[index] });
  }
  for (let index = before.length - 1; index >= shared; index--) {
    patches.push({ op: 'remove', path: [...path, index] });
  }
}

/** The rules go through keys in their order, so one that has moved is removed and added again. */
function compareRecords(before: Parts, after: Parts, path: Path, patches: Patch[]): void {
  const keys = Object.keys(after);
  let kept = 0;
  for (const key of Object.keys(before)) {
    if (key !== keys[kept]) {
      patches.push({ op: 'remove', path: [...path, key] });
      continue;
    }
    kept += 1;
    if (before[key] !== after[key]) compare(before[key], after[key], [...path, key], patches);
  }
  for (const key of keys.slice(kept)) {
    patches.push({ op: 'add', path: [...path, key], value: after[key] });
  }
}

function compare(before: unknown, after: unknown, path: Path, patches: Patch[]): void {
  if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, patches);
  else if (isRecord(before) && isRecord(after)) compareRecords(before, after, path, patches);
  else patches.push({ op: 'replace', path, value: after });
}

/** What Immer's `applyPatches` needs to make one state into the next. It skips what they share. */
export function patchesBetween(before: object, after: object): Patch[] {
  const patches: Patch[] = [];
  compare(before, after, [], patches);
  return patches;
}

/** Applies patches to one of our own drafts, as a game does to take a move back. */
export function patchDraft(draft: object, patches: readonly Patch[]): void {
  const now = snapshotOf(draft);
  const patched = applyPatches(now, patches);
  for (const part of Object.keys(now)) if (!(part in patched)) Reflect.deleteProperty(draft, part);
  Object.assign(draft, patched);
}
