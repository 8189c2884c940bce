import { BOARD_SIDE } from "../../rules/layout.ts";
import { POINT } from "../codes.ts";
import { RACK_SLOTS } from "./packed-rack.ts";

/** Spans need only be roughly in order, so they are put into buckets by their bounds, two points to a bucket. */
const BUCKETS = 128;
const BUCKET_WIDTH = 2 * POINT;
export const NO_SPAN = -1;

/** More than the cells of the largest board. */
const CELL_LIMIT = 2 * (BOARD_SIDE.max + 1) ** 2;
const CAPACITY = CELL_LIMIT * RACK_SLOTS;

// A span is an index into the arrays below. As in anagram-lists.ts, they are constants that all engines share.

export const SPAN_STARTS = new Int16Array(CAPACITY);
/** How many tiles are laid. */
export const SPAN_COUNTS = new Uint8Array(CAPACITY);
/** The length of the main word. */
export const SPAN_LENGTHS = new Uint8Array(CAPACITY);
/** The product of the word premiums covered. */
export const SPAN_FACTORS = new Int32Array(CAPACITY);
/** An equity that no play in the span exceeds. */
const BOUNDS = new Float64Array(CAPACITY);
/** The part of the bound that is the same whichever tiles are played: all but their plain values and their leave. */
export const SPAN_BASES = new Float64Array(CAPACITY);
/** Each bucket is a linked list. These are the first span of each, and the span that follows each span. */
const FIRST_IN_BUCKET = new Int16Array(BUCKETS);
const NEXT_IN_BUCKET = new Int16Array(CAPACITY);

/**
 * The spans of one search, to be taken from the highest upper bound down. A span is the cells that a play of some
 * number of tiles covers from one start cell.
 */
export class SpanQueue {
  #size = 0;
  #bucket = 0;

  clear(): void {
    FIRST_IN_BUCKET.fill(NO_SPAN);
    this.#size = 0;
    this.#bucket = BUCKETS - 1;
  }

  /** The spans of one start cell must be added one after another. */
  add(start: number, count: number, length: number, factor: number, base: number, bound: number): void {
    const span = this.#size++;
    const bucket = bucketOf(bound);
    SPAN_STARTS[span] = start;
    SPAN_COUNTS[span] = count;
    SPAN_LENGTHS[span] = length;
    SPAN_FACTORS[span] = factor;
    SPAN_BASES[span] = base;
    BOUNDS[span] = bound;
    NEXT_IN_BUCKET[span] = FIRST_IN_BUCKET[bucket];
    FIRST_IN_BUCKET[bucket] = span;
  }

  /** Takes out the next span whose bound is above a floor, or gives `NO_SPAN`. The floor may only rise. */
  takeAbove(floor: number): number {
    for (let bucket = this.#bucket; ; bucket--) {
      for (let span = FIRST_IN_BUCKET[bucket]; span !== NO_SPAN; span = NEXT_IN_BUCKET[span]) {
        if (BOUNDS[span] <= floor) continue;
        FIRST_IN_BUCKET[bucket] = NEXT_IN_BUCKET[span];
        this.#bucket = bucket;
        return span;
      }
      // Every bound in the lower buckets is below this figure.
      if (bucket === 0 || bucket * BUCKET_WIDTH <= floor) return NO_SPAN;
    }
  }

  /** Settles ties between plays. The more promising start cell wins, then the later one, and then the fewer tiles. */
  precedenceOf(span: number): number {
    const start = SPAN_STARTS[span];
    let promise = 0;
    for (let other = Math.max(0, span - RACK_SLOTS); other < Math.min(this.#size, span + RACK_SLOTS); other++) {
      if (SPAN_STARTS[other] === start) promise = Math.max(promise, bucketOf(BOUNDS[other]));
    }
    return (promise * CELL_LIMIT + start + 1) * RACK_SLOTS - SPAN_COUNTS[span];
  }
}

const bucketOf = (bound: number): number => {
  if (bound >= BUCKETS * BUCKET_WIDTH) return BUCKETS - 1;
  // `& ~(x >> 31)` turns a negative number into 0 without a branch.
  const bucket = ((bound | 0) / BUCKET_WIDTH) | 0;
  return bucket & ~(bucket >> 31);
};
