import { UnsentChoice } from '#client/kit/commands/unsent-choice.ts';
import { perModel } from '#client/kit/model.ts';
import type { Hero } from '#shared/games/virus/board.ts';
import { spareOf } from '#shared/games/virus/variants/demands.ts';
import type { Loadout, PieceKind } from '#shared/games/virus/vocabulary.ts';
import { PIECES } from '#shared/games/virus/vocabulary.ts';
import type { Model } from '../model.ts';

const USUAL: Loadout = { cube: 2, bullet: 4 };

class ChosenLoadout {
  /** What the player would throw, as far as their stock allows. It stands from throw to throw. */
  private readonly wanted: UnsentChoice<Loadout>;
  /** The tokens that the player will throw although the Computer needs them, for this throw only. */
  private readonly insisted: UnsentChoice<PieceKind[]>;

  constructor(private readonly model: Model) {
    const stock = (): string => JSON.stringify(model.hero.value?.stock);
    this.wanted = new UnsentChoice(model.feed, 'loadout', () => '', USUAL);
    this.insisted = new UnsentChoice<PieceKind[]>(model.feed, 'insisted', stock, []);
  }

  of(hero: Hero): Loadout {
    const held = PIECES.map((kind) => {
      const most = this.insisted.value.includes(kind)
        ? hero.stock[kind]
        : spareOf(this.model.board.value, hero, kind);
      return [kind, Math.min(this.wanted.value[kind] ?? 0, most)] as const;
    });
    return Object.fromEntries(held.filter(([, amount]) => amount > 0));
  }

  change(hero: Hero, kind: PieceKind, amount: number): void {
    this.wanted.value = { ...this.wanted.value, [kind]: amount };
    if (amount > spareOf(this.model.board.value, hero, kind))
      this.insisted.value = [...this.insisted.value, kind];
  }
}

export const chosenLoadoutOf = perModel((model: Model) => new ChosenLoadout(model));

export function loadoutOf(model: Model, hero: Hero): Loadout {
  return chosenLoadoutOf(model).of(hero);
}
