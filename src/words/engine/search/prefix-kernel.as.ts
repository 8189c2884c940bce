// The inner loops of `PrefixFinder`: a breadth-first search of the word graph. This file is AssemblyScript, which is
// TypeScript with machine integers, and tools/kernel.js compiles it to WebAssembly. That can test four prefixes with one
// instruction, counts bits in another, and checks no array's bounds. prefix-kernel.ts loads it.
//
// A batch is a run of prefixes of one length in the columns below. Each step reads the current batch, from `start` up to
// `end`, and writes a new one at `top`, which then becomes current.
//
// A step first picks the few prefixes that can go on. A processor cannot predict which they are, and a wrong prediction
// is slow, so the picking loops have no `if`. They write every prefix into `PICKS`, but advance the count only for one
// that fits, so the others are overwritten.
//
// In every function, bit n of `wanted` is set if a word may end n letters after the step.

// The same as in word-graph.ts, codes.ts and packed-move.ts, which AssemblyScript cannot import.
const LENGTHS = 0;
const LETTERS = 1;
const CHILDREN = 2;
const BLANK = 64;
const TILE_BITS = 7;
const FIRST_TILES = 4;

/** How many prefixes there is room for. It is ample for two blanks and the largest real word lists. */
const CAPACITY = 1 << 18;
/** A column has room to overrun, by one prefix's children. */
const COLUMN_BYTES = 4 * (CAPACITY + 80);
/** How many integers a word graph may have. That of 3.2 million Polish words has 0.7 million. */
export const GRAPH_LIMIT = 1 << 22;

type Column = StaticArray<i32>;

// The caller fills these in, from the `WordGraph` and the `PackedRack`.
export const GRAPH = changetype<Column>(memory.data(4 * GRAPH_LIMIT));
export const PLAYABLE = changetype<Column>(memory.data(4 * 128));
export const SUPPLIERS = changetype<StaticArray<u8>>(memory.data(BLANK));

// A prefix is an index into these columns.
/** The node of the word graph that the prefix leads to. */
const NODES = changetype<Column>(memory.data(COLUMN_BYTES));
/** Copied from the node: the mask of the letters that can come next. */
const NEXT_LETTERS = changetype<Column>(memory.data(COLUMN_BYTES));
/** Copied from the node: bit n is set if a word ends n letters further on. */
const ENDS_IN = changetype<Column>(memory.data(COLUMN_BYTES));
/** What the prefix leaves of the rack. */
export const SUBSETS = changetype<Column>(memory.data(COLUMN_BYTES));
/** The tiles that it takes from the rack, packed as in a move. */
export const FIRST = changetype<Column>(memory.data(COLUMN_BYTES));
export const LAST = changetype<Column>(memory.data(COLUMN_BYTES));
/** A list of the prefixes that have been picked out of the current batch. */
export const PICKS = changetype<Column>(memory.data(COLUMN_BYTES));

// For each number of tiles, the cache has a batch of each kind. Kinds 0 to 31 are the prefixes of those tiles followed
// by that letter on the board. `PREFIXES` has nothing after the tiles, and `WORDS` is those of them that are words.
const PREFIXES = 32;
const WORDS = 33;
const KINDS = 34;
const CACHE_BYTES = 4 * 8 * KINDS;
/** Where each cached batch lies. It ends at 0 until it is first needed. */
const CACHED_STARTS = changetype<Column>(memory.data(CACHE_BYTES));
const CACHED_ENDS = changetype<Column>(memory.data(CACHE_BYTES));
/** A mask with every bit set. */
const ANY = -1;

/** For each mask of four bits, four integers: the places of its set bits come first. 1010 has 1, 3, 0, 0. */
const SET_BITS = changetype<Column>(memory.data(4 * 4 * 16));
for (let mask = 0; mask < 16; mask++) {
  for (let left = mask, item = 4 * mask; left !== 0; left &= left - 1) SET_BITS[item++] = ctz(left);
}

let start = 0;
let end = 0;
let top = 0;
/** The batches above this were made for one segment, and are of no use to the next. */
let cacheTop = 0;
let blankSlots = 0;
let isFull = false;

/** Forgets all batches, and caches one that holds only the empty prefix. */
export function reset(root: i32, fullRack: i32, blanks: i32): void {
  memory.fill(changetype<usize>(CACHED_ENDS), 0, CACHE_BYTES);
  write(0, root, fullRack, 0, 0);
  CACHED_ENDS[PREFIXES] = cacheTop = 1;
  blankSlots = blanks;
  isFull = false;
}

/** Whether any prefix has been lost for lack of room since the last reset. */
export function hasOverflowed(): bool {
  return isFull;
}

/** Makes the words of `laid` tiles the current batch. */
export function selectWords(laid: i32): void {
  selectCached(laid, WORDS);
}

/** Makes a cached batch the current one. If it is missing, it is made from the `PREFIXES` of as many tiles, or fewer. */
export function selectCached(laid: i32, kind: i32): void {
  const batch = laid * KINDS + kind;
  if (CACHED_ENDS[batch] === 0) {
    selectCached(kind === PREFIXES ? laid - 1 : laid, PREFIXES);
    if (kind === PREFIXES) addRackTile(laid - 1, ANY, ANY);
    else if (kind === WORDS) keepPicks(pickEnding(1));
    else addBoardLetter(kind);
    CACHED_STARTS[batch] = start;
    CACHED_ENDS[batch] = cacheTop = end;
  }
  start = CACHED_STARTS[batch];
  end = CACHED_ENDS[batch];
  top = cacheTop;
}

/**
 * Extends each prefix, which has `laid` tiles so far, by every tile of the rack that the next cell allows.
 * @returns The size of the new batch.
 */
export function addRackTile(laid: i32, crossChecks: i32, wanted: i32): i32 {
  const count = pickPlayable(crossChecks, wanted << 1);
  // Multiplying by these shifts the new tile to its place in one packed integer, and gives 0 for the other.
  const firstUnit = laid < FIRST_TILES ? 1 << (laid * TILE_BITS) : 0;
  const lastUnit = laid < FIRST_TILES ? 0 : 1 << ((laid - FIRST_TILES) * TILE_BITS);
  let out = top;
  for (let pick = 0; pick < count && out < CAPACITY; pick++) {
    const prefix = PICKS[pick];
    const subset = SUBSETS[prefix];
    // The word list, the cross-check and the rack must all allow the letter. A picked prefix has at least one.
    let letters = NEXT_LETTERS[prefix] & crossChecks & PLAYABLE[subset];
    do {
      const letter = ctz(letters);
      // As in `PackedRack.without`, take the lowest slot that can supply the letter. It may hold a blank.
      const slots = subset & SUPPLIERS[letter];
      const slot = slots & -slots;
      const tile = letter | (BLANK * i32((slot & blankSlots) !== 0));
      const first = FIRST[prefix] | (tile * firstUnit);
      write(out++, childOf(prefix, letter), subset ^ slot, first, LAST[prefix] | (tile * lastUnit));
      letters &= letters - 1;
    } while (letters !== 0);
  }
  return finishBatch(out);
}

/**
 * Extends each prefix by a letter that is on the board, and drops those that no word continues with it.
 * @returns The size of the new batch.
 */
export function addBoardLetter(letter: i32): i32 {
  const count = pickAny(NEXT_LETTERS, 1 << letter);
  let out = top;
  for (let pick = 0; pick < count && out < CAPACITY; pick++) {
    const prefix = PICKS[pick];
    write(out++, childOf(prefix, letter), SUBSETS[prefix], FIRST[prefix], LAST[prefix]);
  }
  return finishBatch(out);
}

/** Copies the picks into a new batch. */
export function keepPicks(count: i32): void {
  let out = top;
  for (let pick = 0; pick < count && out < CAPACITY; pick++) {
    const prefix = PICKS[pick];
    write(out++, NODES[prefix], SUBSETS[prefix], FIRST[prefix], LAST[prefix]);
  }
  finishBatch(out);
}

/** Picks the prefixes that can make a wanted word, and returns how many they are. */
export function pickEnding(wanted: i32): i32 {
  return pickAny(ENDS_IN, wanted);
}

/** As `pickEnding`, but the prefix's tile at `index` must also pass a cross-check. */
export function pickFitting(wanted: i32, index: i32, crossChecks: i32): i32 {
  const tiles = index < FIRST_TILES ? FIRST : LAST;
  const checkBytes = i32x4.splat(crossChecks);
  const bitsOfByte = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  let count = 0;
  for (let prefix = start; prefix < end; prefix += 4) {
    // Lanes cannot be shifted by different counts, but `swizzle` looks up a byte for each. Letter 19, say, is bit 3 of
    // byte 2 of the cross-check. Only the lowest byte of each lane matters.
    const letters = i32x4.shr_u(fourOf(tiles, prefix), (index % FIRST_TILES) * TILE_BITS);
    const bytes = i8x16.swizzle(checkBytes, v128.and(i32x4.shr_u(letters, 3), i32x4.splat(3)));
    const bits = i8x16.swizzle(bitsOfByte, v128.and(letters, i32x4.splat(7)));
    const fits = lanesWith(v128.and(bytes, bits), 0xff) & lanesWith(fourOf(ENDS_IN, prefix), wanted);
    count = pickLanes(count, prefix, fits);
  }
  return count;
}

/** Drops the picks whose tile at `index` fails a cross-check, and returns how many are left. */
export function narrowPicks(count: i32, index: i32, crossChecks: i32): i32 {
  const tiles = index < FIRST_TILES ? FIRST : LAST;
  let kept = 0;
  for (let pick = 0; pick < count; pick++) {
    const prefix = PICKS[pick];
    PICKS[kept] = prefix;
    // The inner shift brings the tile to the lowest bits. The outer one reads only five of them, which are its letter.
    kept += (crossChecks >> (tiles[prefix] >> ((index % FIRST_TILES) * TILE_BITS))) & 1;
  }
  return kept;
}

/** Picks the prefixes that can end as wanted, and that a tile of the rack can extend on the next cell. */
function pickPlayable(crossChecks: i32, wanted: i32): i32 {
  let count = 0;
  for (let prefix = start; prefix < end; prefix++) {
    PICKS[count] = prefix;
    const letters = NEXT_LETTERS[prefix] & crossChecks & PLAYABLE[SUBSETS[prefix]];
    count += i32(letters !== 0) & i32((ENDS_IN[prefix] & wanted) !== 0);
  }
  return count;
}

/** Picks the prefixes whose item in a column has any bit of a mask. */
function pickAny(column: Column, mask: i32): i32 {
  let count = 0;
  for (let prefix = start; prefix < end; prefix += 4) {
    count = pickLanes(count, prefix, lanesWith(fourOf(column, prefix), mask));
  }
  return count;
}

/** Four items in a row, as the four lanes of one vector. */
function fourOf(column: Column, index: i32): v128 {
  return v128.load(changetype<usize>(column) + 4 * index);
}

/** Four bits, one for each lane that has any bit of a mask. */
function lanesWith(lanes: v128, mask: i32): i32 {
  return i32x4.bitmask(i32x4.ne(v128.and(lanes, i32x4.splat(mask)), i32x4.splat(0)));
}

/** Picks those of four prefixes in a row whose bits are set, unless they are past the end. Returns the new count. */
function pickLanes(count: i32, prefix: i32, lanes: i32): i32 {
  const picked = lanes & ~(-1 << min(end - prefix, 4));
  v128.store(changetype<usize>(PICKS) + 4 * count, i32x4.add(fourOf(SET_BITS, 4 * picked), i32x4.splat(prefix)));
  return count + popcnt(picked);
}

/** A node lists its children in the order of their letters, so this counts the letters that come before one. */
function childOf(prefix: i32, letter: i32): i32 {
  return GRAPH[NODES[prefix] + CHILDREN + popcnt(NEXT_LETTERS[prefix] & ~(-1 << letter))];
}

function write(prefix: i32, node: i32, subset: i32, first: i32, last: i32): void {
  NODES[prefix] = node;
  NEXT_LETTERS[prefix] = GRAPH[node + LETTERS];
  ENDS_IN[prefix] = GRAPH[node + LENGTHS];
  SUBSETS[prefix] = subset;
  FIRST[prefix] = first;
  LAST[prefix] = last;
}

function finishBatch(out: i32): i32 {
  if (out >= CAPACITY) isFull = true;
  start = top;
  end = top = out;
  return end - start;
}
