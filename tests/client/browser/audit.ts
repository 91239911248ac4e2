import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from 'vitest';
import type { Visitor } from '#tests/support/browser.ts';
import { textFaults } from './text-fit.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

function layoutFaults() {
  const controls = [...document.querySelectorAll('button, select, input, a[href]')]
    .filter((one) => !one.closest('.spoken, article, p > a, .tap-cover'))
    .map((one) => one.closest('label.switch') ?? one);
  const small = controls.filter((one) => {
    const { width, height } = one.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5;
  });
  const spills =
    document.documentElement.scrollWidth > screen.width ? ['the page scrolls sideways'] : [];
  return [...small.map((one) => `too small: ${one.outerHTML.slice(0, 120)}`), ...spills];
}

/** Nothing serious by axe-core, and no text cut off or overlapping; and under a finger no target below 44 px, and no sideways scroll. */
export async function audit(visitor: Visitor, name: string, { touch, width }) {
  const { page } = visitor;
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
  );
  await visitor.picture(`${name} ${width}`);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    const found = await window.axe.run({ resultTypes: ['violations'], reporter: 'no-passes' });
    return found.violations;
  });
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`);
  serious.push(...(await page.evaluate(textFaults)));
  expect.soft([...serious, ...(touch ? await page.evaluate(layoutFaults) : [])], name).toEqual([]);
}
