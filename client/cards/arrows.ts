const STEPS: Record<string, [rows: number, cards: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The card that an arrow key leads to. With none to start from, it is the first of the lowest row. */
export function cardBeside(
  table: readonly (readonly string[])[],
  from: string | undefined,
  key: string,
): string | undefined {
  const [step, rows] = [STEPS[key], table.filter((row) => row.length > 0)];
  if (!step) return undefined;
  const at = rows.findIndex((row) => row.includes(from ?? ''));
  if (at < 0) return rows.at(-1)?.[0];
  const [row = [], place] = [
    rows.at((at + step[0]) % rows.length),
    rows[at]?.indexOf(from ?? '') ?? 0,
  ];
  return row.at(step[0] === 0 ? (place + step[1]) % row.length : Math.min(place, row.length - 1));
}
