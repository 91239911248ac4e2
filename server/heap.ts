import { setFlagsFromString } from 'node:v8';

/**
 * Tables at a human pace allocate slowly, so V8 would let the heap grow by only a tenth and collect
 * all of it every few seconds. That slows every table for a moment, however little there is to free.
 */
export function keepFullCollectionsRare(): void {
  setFlagsFromString('--heap-growing-percent=100');
}
