import { expect } from 'vitest';
import type { Visitor } from '#tests/support/browser.ts';

/** Runs in the page. Gives each text that is cut off, or that lies over another or under a toast. */
export function textFaults(): string[] {
  /** What is meant to lie over the rest. */
  const LAYERS =
    '[popover], dialog, .cover, .banners, .secrets, .chat, .checkout, .afterwards, .campaign > .game-offers,  .starting, .manual search';
  const PASSING = '.spoken, .screen-flash, .countdown, option, noscript';
  const faults = [];
  const meet = (one, other) => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const isSome = ({ left, right, top, bottom }) => right - left > 1.5 && bottom - top > 1.5;

  /** The part of a line that can be seen now, and whether any of it could never be. */
  function follow(line, element) {
    let [seen, isCut] = [line, false];
    for (
      let holder = element;
      holder !== document.body && isSome(seen);
      holder = holder.parentElement
    ) {
      const { overflowX, overflowY, clipPath, position } = getComputedStyle(holder);
      if (clipPath.startsWith('inset')) return {};
      if (
        overflowX !== 'visible' ||
        clipPath !== 'none' ||
        holder.matches('.vitals, .top-bar .status')
      ) {
        const inside = meet(seen, holder.getBoundingClientRect());
        const scrollsAcross = holder.matches(
          '.display ul, .manual table, .unmuting, .zone > ul, .moves, .parts',
        );
        isCut ||= !scrollsAcross && inside.right - inside.left < seen.right - seen.left - 1.5;
        isCut ||= overflowY !== 'auto' && inside.bottom - inside.top < seen.bottom - seen.top - 1.5;
        seen = inside;
      }
      if (position === 'fixed') break;
    }
    isCut ||= isSome(seen) && (seen.left < -1 || seen.right > innerWidth + 1);
    return { seen: isSome(seen) ? seen : undefined, isCut };
  }

  const texts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [element, text] = [node.parentElement, node.data.trim().slice(0, 40)];
    if (!text || element.closest(PASSING) || !element.checkVisibility({ visibilityProperty: true }))
      continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line is taller than its letters.
      const ink = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      const { seen, isCut } = follow(ink, element);
      if (isCut) faults.push(`cut off: ${text}`);
      if (seen) texts.push({ text, seen, element, layer: element.closest(LAYERS) });
    }
  }
  const pictures = [...document.querySelectorAll('img, .edge-arrow')]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .map((element) => ({ element, seen: follow(element.getBoundingClientRect(), element).seen }));
  // A stamp or a number may be printed on a picture of its own button or card.
  const isOver = (text, { element, seen }) =>
    seen &&
    element.closest(LAYERS) === text.layer &&
    !(element.closest('.slot') ?? element.closest('button'))?.contains(text.element) &&
    isSome(meet(text.seen, seen));
  const toast = document.querySelector('.game-screen') && document.querySelector('.toast');
  for (const [at, one] of texts.entries()) {
    if (toast && !one.layer && isSome(meet(one.seen, toast.getBoundingClientRect())))
      faults.push(`under a toast: ${one.text}`);
    if (pictures.some((picture) => isOver(one, picture)))
      faults.push(`under a picture: ${one.text}`);
    for (const other of texts.slice(at + 1))
      if (one.layer === other.layer && isSome(meet(one.seen, other.seen)))
        faults.push(`overlap: ${one.text} / ${other.text}`);
  }
  return [...new Set(faults)];
}

/** As long as a name may be, in wide letters. The table tells namesakes apart by a number. */
export const LONG_NAME = 'Wolfgang Mohammed-Wagner';

export const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 844, height: 390 },
  { width: 900, height: 640 },
  { width: 1440, height: 900 },
];

/** At every size, all text can be read, and each of these buttons is in sight without scrolling. */
export async function expectTextToFit(
  visitor: Visitor,
  name: string,
  buttons: (string | RegExp)[] = [],
) {
  const { page } = visitor;
  for (const size of SIZES) {
    const at = `${name} ${size.width}`;
    await page.setViewportSize(size);
    await visitor.settle();
    await visitor.picture(at);
    expect.soft(await page.evaluate(textFaults), at).toEqual([]);
    for (const button of buttons)
      expect
        .soft(await visitor.button(button).evaluate(isWhollyInSight), `${at}: ${button}`)
        .toBe(true);
  }
}

function isWhollyInSight(element: Element): Promise<boolean> {
  return new Promise((resolve) => {
    new IntersectionObserver(([{ intersectionRatio }]) => resolve(intersectionRatio > 0.9)).observe(
      element,
    );
  });
}
