import { freeze } from 'immer';

type Parts = Record<PropertyKey, unknown>;

/** Under this key a draft gives its `Drafting`. */
const DRAFTING = Symbol('drafting');

function isObject(value: unknown): value is Parts {
  return typeof value === 'object' && value !== null;
}

function copyOf(value: Parts): Parts {
  return Array.isArray(value) ? ([...value] as unknown as Parts) : { ...value };
}

/** One object or array of a draft. What it has shown in a snapshot, it copies before it writes. */
class Drafting implements ProxyHandler<Parts> {
  readonly draft: Parts;
  private isShown = true;
  /** Whether its last snapshot may be out of date. If so, that of the draft it came from is too. */
  private isStale = false;
  /** Whether the draft it came from has yet to take its latest snapshot. */
  private isNews = false;
  /** The parts that can change without a write to it: drafts handed out, and new objects put in. */
  private live: Map<PropertyKey, Drafting | Parts> | undefined;

  constructor(
    private value: Parts,
    private readonly source?: Drafting,
  ) {
    this.draft = new Proxy((Array.isArray(value) ? [] : {}) as Parts, this);
  }

  snapshot(): Parts {
    if (!this.isStale) return this.value;
    let staysStale = false;
    this.live?.forEach((part, key) => {
      if (part instanceof Drafting) {
        if (!part.isNews) return;
        this.write(key, part.snapshot());
        part.isNews = part.isStale;
        staysStale ||= part.isStale;
      } else {
        this.write(key, frozen(part, this.value[key]));
        // What was put in does not tell it of changes.
        staysStale = true;
      }
    });
    if (!this.isShown) Object.freeze(this.value);
    this.isShown = true;
    this.isStale = staysStale;
    return this.value;
  }

  get(_target: Parts, key: PropertyKey): unknown {
    if (key === DRAFTING) return this;
    const live = this.livePart(key);
    if (live) return live;
    const part = this.value[key];
    if (!isObject(part) || !Object.hasOwn(this.value, key)) return part;
    const drafting = new Drafting(part, this);
    this.live ??= new Map();
    this.live.set(key, drafting);
    return drafting.draft;
  }

  set(_target: Parts, key: PropertyKey, part: unknown): boolean {
    if (key === '__proto__') return false;
    if (key === 'length' && Array.isArray(this.value)) {
      for (let index = Number(part); index < this.value.length; index++) {
        this.live?.delete(`${index}`);
      }
    }
    // A new key takes its place in the order now, though a live part is filled in by the snapshot.
    if (!Object.hasOwn(this.value, key)) this.own()[key] = undefined;
    if (isObject(part) && !Object.isFrozen(part)) {
      this.live ??= new Map();
      this.live.set(key, part);
      this.markStale();
    } else {
      this.live?.delete(key);
      this.write(key, part);
    }
    return true;
  }

  deleteProperty(_target: Parts, key: PropertyKey): boolean {
    this.live?.delete(key);
    return !Object.hasOwn(this.value, key) || delete this.own()[key];
  }

  has(_target: Parts, key: PropertyKey): boolean {
    return key in this.value;
  }

  ownKeys(): (string | symbol)[] {
    return Reflect.ownKeys(this.value);
  }

  getOwnPropertyDescriptor(target: Parts, key: PropertyKey): PropertyDescriptor | undefined {
    if (!Object.hasOwn(this.value, key)) return undefined;
    // An array's length is the one key that the target has, and must be described as it is there.
    const isOrdinary = !Object.hasOwn(target, key);
    const value = this.livePart(key) ?? this.value[key];
    return { value, writable: true, enumerable: isOrdinary, configurable: isOrdinary };
  }

  private livePart(key: PropertyKey): Parts | undefined {
    const part = this.live?.get(key);
    return part instanceof Drafting ? part.draft : part;
  }

  private markStale(): void {
    if (this.isStale) return;
    this.isStale = true;
    this.isNews = true;
    this.source?.markStale();
  }

  private write(key: PropertyKey, part: unknown): void {
    if (!Object.is(this.value[key], part)) this.own()[key] = part;
  }

  private own(): Parts {
    if (this.isShown) this.value = copyOf(this.value);
    this.isShown = false;
    this.markStale();
    return this.value;
  }
}

function hasSameKeys(keys: string[], value: Parts, other: unknown): other is Parts {
  if (!isObject(other) || Array.isArray(other) !== Array.isArray(value)) return false;
  const others = Object.keys(other);
  return others.length === keys.length && keys.every((key, index) => key === others[index]);
}

/** A part with no draft left in it. It is the one that was there before, if it says the same. */
function frozen(part: unknown, before: unknown): unknown {
  if (!isObject(part)) return part;
  const drafting = part[DRAFTING] as Drafting | undefined;
  if (drafting) return drafting.snapshot();
  if (Object.isFrozen(part)) return part;

  // The rules may still hold this new object and change it, so it is copied rather than frozen.
  const keys = Object.keys(part);
  const isAlike = hasSameKeys(keys, part, before);
  let copy = isAlike ? undefined : copyOf(part);
  for (const key of keys) {
    const earlier = isAlike ? before[key] : undefined;
    const inner = frozen(part[key], earlier);
    if (isAlike && Object.is(inner, earlier)) continue;
    copy ??= copyOf(before as Parts);
    copy[key] = inner;
  }
  return copy ? Object.freeze(copy) : before;
}

/**
 * A stand-in for plain JSON, which can be changed at will and leaves the original as it is. Immer's
 * would do, but for its `current`: that copies all that has changed since the draft was made, and
 * the rules look hundreds of times in one input.
 *
 * An unfrozen object that is put in stays the caller's own, so copy a constant before changing it
 * there. One that is frozen is trusted to be frozen all through.
 */
export function draftOf<Value extends object>(value: Value): Value {
  return new Drafting(freeze(value, true) as Parts).draft as Value;
}

/**
 * What a draft now holds, frozen. It shares all that is unchanged with the last snapshot, and is
 * that same object if nothing has changed. What is not a draft is given back as it is.
 */
export function snapshotOf<Value>(value: Value): Value {
  const drafting = isObject(value) && (value[DRAFTING] as Drafting | undefined);
  return drafting ? (drafting.snapshot() as Value) : value;
}
