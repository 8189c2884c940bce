// Loads the WebAssembly that prefix-kernel.as.ts is compiled to. That file explains the functions and the arrays.
import KERNEL_BYTES from "#prefix-kernel";
import type { WordGraph } from "../../lexicon/word-graph.ts";
import type { PackedRack } from "./packed-rack.ts";

/** What the kernel exports. Each array is exported as its address in the memory. */
interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly GRAPH_LIMIT: { readonly value: number };
  reset(root: number, fullRack: number, blanks: number): void;
  hasOverflowed(): 0 | 1;
  selectWords(laid: number): void;
  selectCached(laid: number, letter: number): void;
  addRackTile(laid: number, crossChecks: number, wanted: number): number;
  addBoardLetter(letter: number): number;
  keepPicks(count: number): void;
  pickEnding(wanted: number): number;
  pickFitting(wanted: number, index: number, crossChecks: number): number;
  narrowPicks(count: number, index: number, crossChecks: number): number;
}
type ArrayName = "GRAPH" | "PLAYABLE" | "SUPPLIERS" | "SUBSETS" | "FIRST" | "LAST" | "PICKS";

/** TypeScript declares this only along with the whole DOM. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports & Record<ArrayName, { readonly value: number }> };
};

/** The kernel and its memory. All engines of a thread share one, since no prefix outlives its search. */
export class PrefixKernel {
  static #shared: PrefixKernel | null | undefined;
  readonly steps: Exports;
  readonly picks: Int32Array;
  readonly subsets: Int32Array;
  readonly first: Int32Array;
  readonly last: Int32Array;
  readonly #nodes: Int32Array;
  readonly #playable: Int32Array;
  readonly #suppliers: Uint8Array;
  /** The graph whose nodes are in the memory. */
  #graph?: WordGraph;

  private constructor() {
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(KERNEL_BYTES));
    const { buffer } = exports.memory;
    const integersAt = (name: ArrayName): Int32Array => new Int32Array(buffer, exports[name].value);
    this.steps = exports;
    this.picks = integersAt("PICKS");
    this.subsets = integersAt("SUBSETS");
    this.first = integersAt("FIRST");
    this.last = integersAt("LAST");
    this.#nodes = integersAt("GRAPH");
    this.#playable = integersAt("PLAYABLE");
    this.#suppliers = new Uint8Array(buffer, exports.SUPPLIERS.value);
  }

  /** The kernel, unless the graph has too many letters or nodes for it, or this page or process may not run it. */
  static for(graph: WordGraph): PrefixKernel | undefined {
    try {
      if (PrefixKernel.#shared === undefined) PrefixKernel.#shared = new PrefixKernel();
    } catch {
      PrefixKernel.#shared = null;
    }
    const kernel = PrefixKernel.#shared;
    return kernel && !graph.isWide && graph.nodes.length <= kernel.steps.GRAPH_LIMIT.value ? kernel : undefined;
  }

  /** Starts afresh with a rack. The graph is copied in only if the last search was of another. */
  load(graph: WordGraph, rack: PackedRack): void {
    if (graph !== this.#graph) this.#nodes.set(graph.nodes);
    this.#graph = graph;
    this.#playable.set(rack.playable);
    this.#suppliers.set(rack.suppliers);
    this.steps.reset(graph.root, rack.full, rack.blankSlots);
  }
}
