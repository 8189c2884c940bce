import type { NamedList } from "../lexicon/lexicon.ts";
import { searchList } from "../lexicon/search/list-search.ts";
import type { Deck } from "./decks.ts";
import { StudyError } from "./errors.ts";
import {
  alphagram,
  answered,
  cardFor,
  type Exercise,
  type Grade,
  isRemoved,
  keyOf,
  newExercise,
  removed,
} from "./exercise.ts";
import type { StudyStore } from "./study.ts";

/** How many exercises a quiz asks, at most. */
const QUIZ_SIZE = 20;

/** The time, which the games take from their caller. Whatever is due before the player's next midnight is asked today. */
export interface Calendar {
  now(): number;
  endOfToday(): number;
}

/** A round of exercises. Each answer is stored at once, so a quiz can be left at any point. */
export class Quiz {
  /** How many exercises it began with, less any that were removed. */
  size: number;
  /** How many of them were right at the first asking. */
  right = 0;
  readonly #store: StudyStore;
  readonly #calendar: Calendar;
  readonly #queue: Exercise[];
  /** Those that were answered wrongly, and wait at the back of the queue. */
  readonly #repeated = new Set<Exercise>();
  #answers = 0;

  private constructor(store: StudyStore, calendar: Calendar, exercises: readonly Exercise[]) {
    this.#store = store;
    this.#calendar = calendar;
    this.#queue = exercises.slice(0, QUIZ_SIZE);
    this.size = this.#queue.length;
  }

  /** Asks what is due, from every deck and every game. */
  static ofDue(store: StudyStore, calendar: Calendar): Quiz {
    return new Quiz(store, calendar, store.study.dueBy(calendar.endOfToday()));
  }

  /**
   * Asks a deck's cards that are due, and then new ones, the likeliest first. If there are neither, it asks those that
   * are due soonest. A card that was removed is asked only by a search that finds nothing else, which is the way to
   * bring it back. A deck may have a million words, so a card joins the study only when it is first answered.
   */
  static ofDeck(store: StudyStore, calendar: Calendar, list: NamedList, { limit, ...query }: Deck): Quiz {
    const { name, lexicon } = list;
    const fresh = new Set<string>();
    const known = new Set<Exercise>();
    let seen = 0;
    for (const word of searchList(list, query)) {
      // Cards are met in this order, so the known ones come before the new.
      if (seen++ === limit || fresh.size === QUIZ_SIZE) break;
      const letters = alphagram(word, lexicon);
      const exercise = store.study.find({ kind: "card", list: name, letters });
      if (exercise) known.add(exercise);
      else fresh.add(letters);
    }
    if (seen === 0) throw new StudyError("no-words");

    const soonest = [...known].filter((exercise) => !isRemoved(exercise)).sort((a, b) => a.due - b.due);
    const asked = [
      ...soonest.filter(({ due }) => due < calendar.endOfToday()),
      ...[...fresh].map((letters) => newExercise(cardFor(letters, list), calendar.now())),
    ];
    return new Quiz(store, calendar, [asked, soonest].find(({ length }) => length > 0) ?? [...known]);
  }

  /** What to ask now. There is nothing once the quiz is over. */
  get current(): Exercise | undefined {
    return this.#queue[0];
  }

  /** The number of the current question, and how many there are so far. Each wrong answer adds one. */
  get place(): { number: number; size: number } {
    return { number: this.#answers + 1, size: this.#answers + this.#queue.length };
  }

  /** Moves on. A wrong exercise is asked again at the end, but only its first answer says how well it is known. */
  async answer(grade: Grade): Promise<void> {
    const [exercise] = this.#queue.splice(0, 1);
    this.#answers++;
    const isFirst = !this.#repeated.has(exercise);
    if (grade === "wrong") {
      this.#queue.push(exercise);
      this.#repeated.add(exercise);
    }
    if (!isFirst) return;
    this.right += Number(grade === "right");
    await this.#store.keep({ exercises: [answered(exercise, grade, this.#calendar.now())] });
  }

  /** Takes an exercise out of the quiz, if it is still to be asked, and out of the study. */
  async remove(exercise: Exercise): Promise<void> {
    const place = this.#queue.findIndex((other) => keyOf(other) === keyOf(exercise));
    if (place >= 0) this.size -= this.#queue.splice(place, 1).length;
    await this.#store.keep({ exercises: [removed(exercise, this.#calendar.now())] });
  }
}
