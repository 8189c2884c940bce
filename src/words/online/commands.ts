// Who may ask for what in a hosted game. Each function checks one kind of command, and then has the game carry it out.
// Proposals are in voting.ts. A person is known by a key, which is the hash of their secret token.
import { WordsError } from "../errors.ts";
import type { Move } from "../rules/move.ts";
import { activeSeats } from "../rules/position.ts";
import { isAwaited } from "./alerts.ts";
import { isOutOfTime } from "./attendance.ts";
import { OnlineError } from "./errors.ts";
import type { HostedGame } from "./hosted-game.ts";
import { situationOf } from "./record.ts";
import type { Command, Remedy, RequestOf } from "./requests.ts";
import type { Seating } from "./seating.ts";
import { type HostRematch, vote } from "./voting.ts";

type Action = Exclude<Command, { type: "sit" | "say" | "nudge" | "mute" }>;

/** Does what the holder of a key asks. A refusal throws an `online.` or `words.` fault, and changes nothing. */
export function carryOut(hosted: HostedGame, key: string, command: Command, hostRematch: HostRematch): void {
  if (command.type === "sit") {
    hosted.reseat(lobbyOf(hosted).with(command.seat, { name: command.name, key }));
    return;
  }
  const seat = hosted.seating.seatOf(key);
  if (seat === null) throw new OnlineError("not-seated");
  if ("revision" in command && command.revision !== hosted.record.revision) throw new OnlineError("stale");

  if (command.type === "say" || command.type === "nudge") talk(hosted, seat, command);
  else if (command.type === "mute") mute(hosted, seat, command);
  else act(hosted, seat, command, hostRematch);
}

/** Any part that a player takes in the game shows that they are back, so `return` needs nothing more. Talk does not. */
function act(hosted: HostedGame, seat: number, command: Action, hostRematch: HostRematch): void {
  const { attendance, proposals } = hosted;
  const before = { attendance: attendance.data, proposals: proposals.data, botToMove: hosted.botToMove };
  try {
    if (!hosted.game?.end) attendance.markBack(seat);
    if (command.type === "reseat") reseat(hosted, seat, command);
    else if (command.type === "aid") giveAid(hosted, seat, command);
    else if (command.type === "move") move(hosted, seat, command.move);
    else if (command.type === "resign") resign(hosted, seat);
    else if (command.type === "claim") claim(hosted, seat, command.remedy);
    else if (command.type !== "return") vote(hosted, seat, command, hostRematch);
  } catch (error) {
    // A command that is refused halfway has not brought its player back, and has cast no vote.
    attendance.data = before.attendance;
    proposals.data = before.proposals;
    throw error;
  }
  // The clock stood still for a stand-in, and runs again for the player.
  if (before.botToMove && !hosted.botToMove) hosted.pressClocks();
}

function lobbyOf({ game, seating }: HostedGame): Seating {
  if (game) throw new OnlineError("started");
  return seating;
}

function reseat(hosted: HostedGame, asker: number, { seat, bot, seatRevision }: RequestOf<"reseat">): void {
  if (seatRevision !== undefined && seatRevision !== hosted.record.seatRevision) throw new OnlineError("stale");
  hosted.reseat(lobbyOf(hosted).changedBy(asker, seat, bot));
}

/** A head start is part of the score, so it is settled when the game starts. Other help can change at any time. */
function giveAid(hosted: HostedGame, asker: number, { seat, aid }: RequestOf<"aid">): void {
  const seating = hosted.seating.aidedBy(asker, seat, aid);
  if (hosted.game && aid.headStart !== (hosted.seating.aids[seat]?.headStart ?? 0)) throw new OnlineError("started");
  hosted.seating = seating;
}

function move(hosted: HostedGame, seat: number, chosen: Move): void {
  if (hosted.started.end) throw new WordsError("game-over");
  // This comes before the rules, whose faults would tell what the mover's rack lacks.
  if (hosted.started.mover !== seat) throw new OnlineError("not-your-turn");
  hosted.play(chosen);
}

function resign(hosted: HostedGame, seat: number): void {
  const { position, mover, end } = hosted.started;
  if (position.players[seat].resigned) throw new OnlineError("resigned");
  // Giving up on a last rival whose time has run out must not hand them the game: they have lost it first.
  const [rival, ...others] = activeSeats(position).filter((other) => other !== seat);
  const isRivalAway = isOutOfTime(rival, mover, hosted.attendance.data.absences, hosted.deadlines.move);
  if (!end && others.length === 0 && isRivalAway) hosted.goOnWithout(rival, "forfeit");
  else hosted.play({ kind: "resign", seat });
}

function claim(hosted: HostedGame, claimant: number, remedy: Remedy): void {
  const { mover, position } = hosted.started;
  if (position.players[claimant].resigned) throw new OnlineError("resigned");
  if (mover === claimant || hosted.deadlines.move !== 0) throw new OnlineError("not-overdue");
  hosted.goOnWithout(mover, remedy);
}

/** A line that is sent again, because its reply was lost, is let through and adds nothing. */
function talk(hosted: HostedGame, seat: number, command: RequestOf<"say" | "nudge">): void {
  const { game, chat, services } = hosted;
  // In the lobby a seat may still change hands, and its lines would then be taken for another's.
  if (!game) throw new OnlineError("not-started");
  if (chat.has(seat, command.nonce)) return;
  const sending = { seat, nonce: command.nonce, date: services.now().date };
  if (command.type === "say") chat.say(sending, command.text);
  else if (mayNudge(hosted, seat, command.seat)) chat.nudge(sending, command.seat);
  else throw new OnlineError("not-awaited");
}

function mayNudge({ seating, record }: HostedGame, seat: number, other: number): boolean {
  return other !== seat && seating.people.includes(other) && isAwaited(other, situationOf(record));
}

function mute({ game, seating, chat }: HostedGame, by: number, { seat, isMuted }: RequestOf<"mute">): void {
  if (!game) throw new OnlineError("not-started");
  if (seat === by || !seating.people.includes(seat)) throw new OnlineError("bad-request");
  chat.mute(by, seat, isMuted);
}
