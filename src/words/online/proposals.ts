import { OnlineError } from "./errors.ts";
import type { ProposalKind } from "./requests.ts";

/** Something that happens only if the other people agree. Bots always do. */
export interface Proposal {
  /** An answer names it, and so cannot land on a later proposal. */
  readonly number: number;
  readonly kind: ProposalKind;
  readonly seat: number;
  /** The seats that have yet to agree. */
  readonly awaited: readonly number[];
}

export interface ProposalData {
  readonly count: number;
  readonly open: Proposal | null;
  /** Those refused since the last move. They cannot be made again until the next, so nobody can pester. */
  readonly refused: readonly Proposal[];
}

/** The proposals of a game, of which one is open at most. */
export class Proposals {
  data: ProposalData = { count: 0, open: null, refused: [] };

  allows(seat: number, kind: ProposalKind): boolean {
    const { open, refused } = this.data;
    const wasRefused = refused.some((proposal) => proposal.seat === seat && proposal.kind === kind);
    // After the end there is no next move to wait for, and "not now" must not mean "never".
    return !open && (kind === "rematch" || !wasRefused);
  }

  /** Opens a proposal. If there is nobody else to ask, it passes at once, and is returned. */
  make(seat: number, kind: ProposalKind, voters: readonly number[]): Proposal | null {
    const number = this.data.count + 1;
    this.data = { ...this.data, count: number };
    return this.#agree({ number, kind, seat, awaited: voters }, seat);
  }

  /**
   * Returns the proposal if this answer has passed it. Its maker withdraws it by answering no.
   * Throws `online.no-proposal` unless the proposal of this number is open, and waits for this seat.
   */
  answer(seat: number, number: number, agrees: boolean): Proposal | null {
    const { open, refused } = this.data;
    const isWithdrawal = open?.seat === seat && !agrees;
    if (open?.number !== number || !(isWithdrawal || open.awaited.includes(seat))) throw new OnlineError("no-proposal");
    if (agrees) return this.#agree(open, seat);
    this.data = { ...this.data, open: null, refused: isWithdrawal ? refused : [...refused, open] };
    return null;
  }

  /** Passes the open proposal without the answers that it lacks. Throws unless this seat has agreed to it. */
  force(seat: number, number: number): Proposal {
    const { open } = this.data;
    if (open?.number !== number || open.awaited.includes(seat)) throw new OnlineError("no-proposal");
    this.data = { ...this.data, open: null };
    return open;
  }

  /** A proposal is about one position, and lapses with it. */
  lapse(): void {
    this.data = { ...this.data, open: null, refused: [] };
  }

  #agree(proposal: Proposal, seat: number): Proposal | null {
    const awaited = proposal.awaited.filter((other) => other !== seat);
    this.data = { ...this.data, open: awaited.length > 0 ? { ...proposal, awaited } : null };
    return awaited.length > 0 ? null : { ...proposal, awaited };
  }
}
