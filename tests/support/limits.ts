import { onTestFinished } from 'vitest';

/** Brings a limit within quick reach, until the test ends. It is for servers started afterwards. */
export function lowerLimit<Limits>(limits: Limits, name: keyof Limits, value: number): void {
  const usual = limits[name];
  Object.assign(limits, { [name]: value });
  onTestFinished(() => void Object.assign(limits, { [name]: usual }));
}
