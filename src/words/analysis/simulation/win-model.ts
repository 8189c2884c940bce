// Turns a lead into a chance of winning, by a logistic curve. The more tiles are unplayed, the flatter the curve is:
// a lead of 50 points says little after the first turn, and nearly settles a game whose bag is empty.
import { tilesInPlay, worthOf } from "../../rules/rules.ts";
import { rivalsOf, type View } from "../../rules/view.ts";

// These two are in units of the mean worth of a tile, so that they suit any set. They are fitted to `static`'s
// games against itself, where the swing still to come grows as the square root of the number of tiles unplayed.
/** What having the next turn is worth. */
const TEMPO = 12;
/** The logistic scale of the swing that one more unplayed tile can bring. */
const SWING = 3.2;
/** About how many tiles are never played, and so bring no swing. */
const LEFT_OVER = 4;

/** What a point adds to a position's value, beside its effect on the chance of winning. It decides settled games. */
const POINT_VALUE = 0.0001;

/** Values a position for the mover of a view: as the chance of winning, and a little for the margin. */
export class WinModel {
  readonly #view: View;
  readonly #tileWorth: number;
  readonly #isAlone: boolean;

  constructor(view: View) {
    const tiles = tilesInPlay(view.rules);
    this.#view = view;
    this.#tileWorth = Math.max(1, worthOf(view.rules, tiles) / tiles.length);
    this.#isAlone = rivalsOf(view).length === 0;
  }

  /** The chance of winning with a lead, when a rival is to move and `tiles` are unplayed: none, if the game is over. */
  chance(lead: number, tiles: number): number {
    if (this.#isAlone) return 1;
    const tempo = tiles > 0 ? TEMPO * this.#tileWorth : 0;
    return 1 / (1 + Math.exp((tempo - lead) / this.#scale(tiles)));
  }

  /** What the simulation maximises. */
  value(chance: number, lead: number): number {
    return chance + POINT_VALUE * lead;
  }

  /** What one more point now would add to the value, at a chance of winning. */
  slope(chance: number): number {
    return (chance * (1 - chance)) / this.#scale(this.#view.unseen.length) + POINT_VALUE;
  }

  /** Even a finished rollout is in some doubt, as real players would end the game better. */
  #scale(tiles: number): number {
    return SWING * this.#tileWorth * Math.sqrt(Math.max(1, tiles - LEFT_OVER));
  }
}
