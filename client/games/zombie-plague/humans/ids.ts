export function numberOf(id: string): number {
  return Number(id.slice(1));
}

export function isHumanId(id: string): boolean {
  return id.startsWith('h');
}
