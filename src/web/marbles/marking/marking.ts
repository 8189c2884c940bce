// The marking of a folder. It lives outside the screens, so it goes on while the teacher looks at something else.

import { Store } from "../../../core/store.ts";
import { type ClassFolder, readClassFolder } from "../../../marbles/marking/class-folder.ts";
import type { TextFile } from "../../../marbles/marking/games.ts";
import { type Entry, type GameWithPar, type Marks, tally } from "../../../marbles/marking/marks.ts";
import { markMovesFiles } from "../../../marbles/marking/moves-files.ts";
import { MarksDescriber } from "../../../messages/marks/describe.ts";
import { language, useT } from "../../platform/language.ts";
import { recall, remember } from "../../platform/tab-memory.ts";
import { useStore } from "../../platform/use-store.ts";
import { findPar } from "../solver.ts";

/** The number in it must rise whenever the shape of `Marked` changes. */
const MEMORY = "marbles.marks.2";

interface Marked extends Pick<ClassFolder, "gamesFolder" | "skipped"> {
  readonly marks: Marks;
}

interface MarkingState {
  /** The last folder that was marked in full. It stays while another is marked, and if that fails. */
  readonly marked?: Marked;
  /** From 0 to 1, while a folder is being marked. */
  readonly progress?: number;
  readonly error?: unknown;
}

export const marking = new Store<MarkingState>({ marked: recall(MEMORY) as Marked | undefined });

let current: AbortController | undefined;

/** Marks a folder, in place of any that is still being marked. */
export async function markFolder(files: Promise<TextFile[]>): Promise<void> {
  current?.abort();
  current = new AbortController();
  const { signal } = current;
  const update = (state: MarkingState): void => {
    if (!signal.aborted) marking.value = { marked: marking.value.marked, ...state };
  };

  try {
    update({ progress: 0 });
    const folder = await readClassFolder(await files);
    const entries: Entry[] = [];
    for (const [name, files] of folder.entries) {
      entries.push({ name, results: await markMovesFiles(folder.games, files) });
    }
    const games: GameWithPar[] = [];
    for (const game of folder.games) {
      games.push({ ...game, par: await findPar(game.setup, signal) });
      update({ progress: games.length / folder.games.length });
    }
    signal.throwIfAborted();
    const marked = { marks: tally(games, entries), gamesFolder: folder.gamesFolder, skipped: folder.skipped };
    // If the new marks are too large to be remembered, a reload must not bring the old ones back.
    remember(MEMORY, undefined);
    remember(MEMORY, marked);
    update({ marked });
  } catch (error) {
    update({ error });
  }
}

export function stopMarking(): void {
  current?.abort();
  marking.value = { marked: marking.value.marked };
}

/** The last marks, ready to be put into the player's language. */
export function useMarks(): MarksDescriber | undefined {
  const [t, { marked }, code] = [useT(), useStore(marking), useStore(language)];
  return marked && new MarksDescriber(marked.marks, t, code);
}
