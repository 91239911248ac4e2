const isHeading = (block: Element): boolean => /^H\d$/.test(block.tagName);

/** Capitals, accents and the kind of apostrophe make no difference, and no text changes length. */
function folded(text: string): string {
  return text
    .replace(/[^ -~]/g, (sign) => (sign === '’' ? "'" : sign.normalize('NFD').charAt(0)))
    .toLowerCase();
}

/** A passage is a heading or a paragraph that opens in bold, with all that follows it. */
function passagesOf(article: Element): Element[][] {
  const passages: Element[][] = [];
  for (const block of article.children) {
    const opens = isHeading(block) || block.firstChild?.nodeName === 'STRONG';
    if (opens) passages.push([]);
    passages.at(-1)?.push(block);
  }
  return passages;
}

function markAll(block: Element, word: string): void {
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    const at = folded(node.data).indexOf(word);
    if (at < 0) continue;
    const match = node.splitText(at);
    match.splitText(word.length);
    const mark = document.createElement('mark');
    match.replaceWith(mark);
    mark.append(match);
    walker.currentNode = match;
  }
}

/**
 * Fills an element with the passages of the manual that hold every word of a query, those with it
 * in their title first. Returns how many they are, or nothing if it shows the whole manual.
 */
export function filterManual(
  article: HTMLElement,
  html: string,
  query: string,
): number | undefined {
  article.innerHTML = html;
  // A table that scrolls sideways must be in reach of the keyboard.
  for (const table of article.querySelectorAll('table')) table.tabIndex = 0;
  const words = folded(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return undefined;
  const holdsAll = (nodes: (Node | null | undefined)[]): boolean => {
    const text = folded(nodes.map((node) => node?.textContent).join(' '));
    return words.every((word) => text.includes(word));
  };
  const isTitled = ([first]: Element[]): number => Number(holdsAll([first?.firstChild]));
  const found = passagesOf(article)
    .filter(holdsAll)
    .sort((one, other) => isTitled(other) - isTitled(one));
  article.replaceChildren(...found.flat());
  for (const word of words) markAll(article, word);
  return found.length;
}
