// Who may propose what in a hosted game, who has a say, and what happens when a proposal passes.
import type { Game } from "../rules/game.ts";
import { awaitsLastWord } from "../rules/position.ts";
import { OnlineError } from "./errors.ts";
import type { HostedGame } from "./hosted-game.ts";
import type { Proposal } from "./proposals.ts";
import { PROPOSAL_KINDS, type ProposalKind, type RequestOf } from "./requests.ts";

/** Hosts the game that follows another, and returns its id. It may refuse by throwing. */
export type HostRematch = (game: HostedGame) => string;

type Vote = RequestOf<"propose" | "answer" | "insist">;

export function mayPropose(hosted: HostedGame, seat: number): ProposalKind[] {
  const { game, proposals, rematch } = hosted;
  if (!game || !votersOf(hosted).includes(seat)) return [];
  const isPossible: Record<ProposalKind, boolean> = {
    "take-back": !game.end && game.rules.undo && lastTurnOf(game, seat) >= 0,
    stop: !game.end && !awaitsLastWord(game.position),
    rematch: game.end !== null && rematch === null,
  };
  return PROPOSAL_KINDS.filter((kind) => isPossible[kind] && proposals.allows(seat, kind));
}

/** Counts a vote, and acts on the proposal that it passes. */
export function vote(hosted: HostedGame, seat: number, command: Vote, hostRematch: HostRematch): void {
  const passed = count(hosted, seat, command);
  if (passed?.kind === "take-back") hosted.takeBackTo(lastTurnOf(hosted.started, passed.seat));
  if (passed?.kind === "stop") hosted.play({ kind: "stop" });
  if (passed?.kind === "rematch") hosted.rematch = hostRematch(hosted.nextGame(passed.awaited, seat));
}

/** Returns the proposal if the vote has passed it. */
function count(hosted: HostedGame, seat: number, command: Vote): Proposal | null {
  if (command.type === "answer") return hosted.proposals.answer(seat, command.proposal, command.agrees);
  return command.type === "propose" ? propose(hosted, seat, command.kind) : insist(hosted, seat, command.proposal);
}

function propose(hosted: HostedGame, seat: number, kind: ProposalKind): Proposal | null {
  if (!mayPropose(hosted, seat).includes(kind)) throw new OnlineError("cannot-propose");
  hosted.attendance.startProposal(hosted.services.now());
  return hosted.proposals.make(seat, kind, votersOf(hosted));
}

/** Passes a proposal without those whose time to answer has run out. */
function insist(hosted: HostedGame, seat: number, number: number): Proposal {
  if (!votersOf(hosted).includes(seat)) throw new OnlineError("resigned");
  const { answer } = hosted.deadlines;
  const passed = hosted.proposals.force(seat, number);
  if (answer !== 0) throw new OnlineError("not-overdue");
  if (hosted.started.end) return passed;
  for (const silent of passed.awaited) hosted.attendance.markAbsent({ seat: silent, kind: "unanswered" });
  return passed;
}

/** The people who have a say: those still playing or, after the end, all of them. */
function votersOf({ started, seating, playing }: HostedGame): number[] {
  return started.end ? seating.people : playing;
}

/** The index of the turn that a seat's take-back goes back to, or -1. A resignation cannot be taken back. */
function lastTurnOf({ turns }: Game, seat: number): number {
  const index = turns.findLastIndex(({ move, before }) => move.kind === "resign" || before.mover === seat);
  return turns[index]?.move.kind === "resign" ? -1 : index;
}
