// A board is some 300 objects, and Colyseus keeps room in each to note its changes and to grow.
// Few of them change in a command, so here each gives that room up once its changes are sent.
import { $values, ChangeTree, MapSchema } from '@colyseus/schema';

/** What is used here of a `MapSchema`. */
interface MapInside {
  $items: Map<string, unknown>;
  journal: { keyByIndex: Map<number, string>; snapshots?: Map<number, unknown> };
  set(key: string, value: unknown): MapInside;
}

/** What is used here of a `ChangeTree`. A schema notes changes in `ops`, and a list or map in `collDirty`. */
interface Tree {
  isNew: boolean;
  refTarget: { [$values]?: unknown[]; items?: unknown[] } & Partial<MapInside>;
  ops?: Uint8Array | number[];
  collDirty?: Map<number, number>;
  endEncode(): void;
  _opPut(index: number, operation: number): void;
  record(index: number, operation: number): void;
  recordRaw(index: number, operation: number): void;
  recordDelete(index: number, operation: number): void;
}

const MOST_FIELDS = 64;
// These two are shared, and so never written to.
const NO_OPS = Array.from({ length: MOST_FIELDS }, () => 0);
const EMPTY = new Map<never, never>();

const tree = ChangeTree.prototype as unknown as Tree;

for (const name of ['_opPut', 'record', 'recordRaw', 'recordDelete'] as const) {
  const note = tree[name];
  tree[name] = function (this: Tree, index, operation) {
    if (this.ops === NO_OPS) this.ops = NO_OPS.slice();
    else if (this.collDirty === EMPTY) this.collDirty = new Map();
    note.call(this, index, operation);
  };
}

const map = MapSchema.prototype as unknown as MapInside;
const { set } = map;
map.set = function (this: MapInside, key, value) {
  if (this.$items === EMPTY) {
    this.$items = new Map();
    this.journal.keyByIndex = new Map();
  }
  return set.call(this, key, value);
};

/** An array that has grown has room to spare, which a copy lacks. Most of a board's maps are empty. */
function trim(target: Tree['refTarget'], isNew: boolean): void {
  const values = target[$values];
  if (values) {
    if (isNew) target[$values] = values.slice();
  } else if (target.journal) {
    target.journal.snapshots = undefined;
    if (target.journal.keyByIndex.size === 0) target.$items = target.journal.keyByIndex = EMPTY;
  } else target.items = target.items?.slice();
}

const { endEncode } = tree;
tree.endEncode = function (this: Tree) {
  const { isNew } = this;
  endEncode.call(this);
  if (this.ops) this.ops = NO_OPS;
  if (this.collDirty) this.collDirty = EMPTY;
  trim(this.refTarget, isNew);
};
