import { options, type VNode } from 'preact';

// A browser translates a page by swapping its text nodes for others. Preact goes on writing to the
// old ones, so the page would keep its first words for good. Wherever Preact has changed something,
// its own nodes are put back here, and the browser then translates them afresh.

/** The fields that Preact keeps for its add-ons, by their published short names. */
interface Rendered extends VNode {
  /** Its parent. */
  __: Rendered | null;
  /** Its children. */
  __k: (Rendered | null)[] | null;
  /** Its node on the page. */
  __e: ChildNode | null;
}

const isElement = ({ type }: Rendered): boolean => typeof type === 'string';

function elementAround({ __: parent }: Rendered): Rendered | undefined {
  return !parent || isElement(parent) ? (parent ?? undefined) : elementAround(parent);
}

/** The texts and elements directly inside it, seen through any components. */
function contentOf({ __k: children }: Rendered): Rendered[] {
  return (children ?? []).flatMap((child) =>
    typeof child?.type === 'function' ? contentOf(child) : (child ?? []),
  );
}

function restore(element: Rendered): void {
  const [holder, content] = [element.__e as Element, contentOf(element)];
  for (const { type, props, __e: node } of content)
    if (type === null && node && node.nodeValue !== String(props)) node.nodeValue = String(props);
  const own = content.flatMap(({ __e: node }) => node ?? []);
  // An element stays where it is if it can, so that it keeps the focus.
  if (own.some((node) => node.parentNode !== holder) || holder.querySelector(':scope > font')) {
    for (const node of [...holder.childNodes]) if (!own.includes(node)) node.remove();
    for (const [at, node] of own.entries())
      if (holder.childNodes[at] !== node) holder.insertBefore(node, holder.childNodes[at] ?? null);
  }
  // A translator may copy a bold word, to move it within its sentence.
  const around = elementAround(element);
  if (around?.__e && !around.__e.contains(holder) && contentOf(around).includes(element))
    restore(around);
}

export function followTranslation(): void {
  /** What each node said when it was last drawn. */
  const said = new WeakMap<Node, unknown>();
  /** Preact describes an element anew at each render, and only the latest description holds. */
  const latest = new WeakMap<Node, Rendered>();
  const changed = new Set<Rendered>();

  const restoreChanged = (): void => {
    const holders = new Set([...changed].flatMap(({ __e: holder }) => holder ?? []));
    changed.clear();
    for (const holder of holders) {
      const element = latest.get(holder);
      if (element) restore(element);
    }
  };
  const noteChange = (child: Rendered): void => {
    const element = elementAround(child);
    if (element && changed.size === 0) queueMicrotask(restoreChanged);
    if (element) changed.add(element);
  };

  const { diffed, unmount } = options;
  options.diffed = (vnode) => {
    diffed?.(vnode);
    const drawn = vnode as Rendered;
    const { type, props, __e: node } = drawn;
    if (!node || typeof type === 'function') return;
    if (said.get(node) !== (type ?? props)) noteChange(drawn);
    said.set(node, type ?? props);
    latest.set(node, drawn);
  };
  options.unmount = (vnode) => {
    unmount?.(vnode);
    const gone = vnode as Rendered;
    noteChange(gone);
    if (gone.__e && isElement(gone)) latest.delete(gone.__e);
  };
}
