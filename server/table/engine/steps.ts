/** Long work that may be left for a moment wherever it yields. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** Does it all at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
