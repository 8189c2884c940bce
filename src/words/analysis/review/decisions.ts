// Goes through a score sheet, and works out what each player could see when they moved.
import { unlessFaulty } from "../../../core/errors.ts";
import { seededChance } from "../../rules/bag.ts";
import { type Entry, isTurn } from "../../rules/entry.ts";
import { Game } from "../../rules/game.ts";
import type { Rules } from "../../rules/rules.ts";
import { deal, type Seat, type Snapshot } from "../../rules/setup.ts";
import { subtract, tilesUsed } from "../../rules/tiles.ts";
import { type CountedKind, mayExchange, passesAfter, scorelessAfter } from "../../rules/turns.ts";
import { type PlayerView, type View, viewOfSnapshot } from "../../rules/view.ts";

/** A game that was played, or a part of one. A `GameRecord` is one. */
export interface PlayedGame {
  readonly rules: Rules;
  readonly seats: readonly Seat[];
  /** Where it began, if not on an empty board. */
  readonly start?: Snapshot;
  readonly entries: readonly Entry[];
}

/** An entry that uses up a turn. */
export type TurnEntry = Entry & { readonly kind: "play" | "exchange" | "pass" };

/** A turn that a player took. */
export interface Decision {
  /** Its place in the game's entries. */
  readonly index: number;
  readonly entry: TurnEntry;
  /** Whether it was a play that a challenge took off the board. */
  readonly isWithdrawn: boolean;
  /** What its player could see, or `null` where the record gives a rack that the tiles could not supply. */
  readonly view: View | null;
}

/** What a turn changes in everybody's sight, apart from the scores. Withdrawing a play puts it back. */
interface PublicState extends Pick<View, "board" | "bagSize" | "scoreless" | "passes"> {
  readonly rackSizes: readonly number[];
}

export function playedGameOf(game: Game | PlayedGame): PlayedGame {
  if (!(game instanceof Game)) return game;
  const { rules, seats, entries, setup } = game;
  return { rules, seats, entries, start: setup.prologue ? setup.prologue.start : setup.start };
}

/** Every turn of a game, with its player's view. A record may lack racks, so it cannot be replayed through `Game`. */
export function decisionsOf(game: Game | PlayedGame): Decision[] {
  const { rules, seats, start, entries } = playedGameOf(game);
  const { board, bag, players: dealt, scoreless } = deal({ rules, seats, start, seed: 0 }, seededChance(0)).position;
  const players = dealt.map(({ score }) => ({ score, exchanges: 0, resigned: false, isBot: false }));
  const rackSizes = dealt.map(({ rack }) => rack.size);
  let state: PublicState = { board, bagSize: bag.size, scoreless, passes: 0, rackSizes };
  let beforePlay = state;

  const decisions: Decision[] = [];
  for (const [index, entry] of entries.entries()) {
    if (isTurn(entry)) {
      const seen = players.map((player, seat) => ({ ...player, rackSize: state.rackSizes[seat] }));
      const isWithdrawn = entries.slice(index + 1).find(({ kind }) => !isOutOfTurn(kind))?.kind === "withdrawal";
      decisions.push({ index, entry, isWithdrawn, view: viewAt(rules, state, seen, entry) });
      beforePlay = state;
      state = counted(rules, entry.kind === "play" ? afterPlay(state, entry) : state, entry.kind);
    }
    if (entry.kind === "withdrawal") state = counted(rules, beforePlay, entry.kind);
    // Withdrawing the last play must not bring back the counts from before a resignation.
    if (entry.kind === "resignation")
      [state, beforePlay] = [state, beforePlay].map((each) => counted(rules, each, "resignation"));
    const player = players[entry.seat];
    player.score = entry.total;
    player.exchanges += Number(entry.kind === "exchange");
    player.resigned ||= entry.kind === "resignation";
  }
  return decisions;
}

/** These may come between a play and its challenge. */
function isOutOfTurn(kind: Entry["kind"]): boolean {
  return kind === "penalty" || kind === "resignation";
}

/** Brings the counts that end a stalled game up to date. */
function counted(rules: Rules, state: PublicState, kind: CountedKind): PublicState {
  return { ...state, scoreless: scorelessAfter(rules, kind, state.scoreless), passes: passesAfter(kind, state.passes) };
}

function afterPlay(state: PublicState, { seat, play: { tiles } }: Entry & { kind: "play" }): PublicState {
  const drawn = Math.min(tiles.length, state.bagSize);
  const rackSizes = state.rackSizes.with(seat, Math.max(0, state.rackSizes[seat] - tiles.length + drawn));
  return { ...state, board: state.board.with(tiles), bagSize: state.bagSize - drawn, rackSizes };
}

function viewAt(rules: Rules, state: PublicState, players: PlayerView[], entry: TurnEntry): View | null {
  const { board, bagSize, scoreless, passes } = state;
  const { seat } = entry;
  // The move itself shows some tiles, where the record gives no rack.
  const shown = entry.kind === "play" ? tilesUsed(entry.play.tiles) : "";
  const rack = entry.rack + subtract(entry.kind === "exchange" ? entry.tiles : shown, entry.rack);
  const racks = players.map((_, other) => (other === seat ? rack : ""));
  const scores = players.map(({ score }) => score);
  const view = unlessFaulty(() => viewOfSnapshot(rules, { board, racks, scores, mover: seat, scoreless }));
  const canExchange = mayExchange(rules, bagSize, players[seat].exchanges);
  return view ? { ...view, players, bagSize, passes, canExchange } : null;
}
