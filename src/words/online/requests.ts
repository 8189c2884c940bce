// What a client may send. docs/protocol.md describes it; a change that breaks a client needs a new PROTOCOL.

import * as z from "zod/mini";
import { LEVELS } from "../bots/levels.ts";
import { RULES_DATA } from "../notation/rules-data.ts";
import { COUNT } from "../rules/arguments.ts";
import { MAX_SEATS, RACK_SIZE } from "../rules/rules.ts";

export const PROTOCOL = 1;

export const MINUTES_LIMIT = 1440;
export const DAYS_LIMIT = 14;
export const HEAD_START_LIMIT = 500;
const BONUS_LIMIT = 1000;
/** How many games one `list` may ask about. */
export const LIST_LIMIT = 50;

export const PROPOSAL_KINDS = ["take-back", "stop", "rematch"] as const;

const TEXT = z.string().check(z.maxLength(200));
const SEAT = COUNT.check(z.lt(MAX_SEATS));
const BOT = z.nullable(z.enum(LEVELS));
/** A game's id or a seat's token. */
const CODE = z.string().check(z.regex(/^[\w-]{1,64}$/));

const SETTINGS = z.object({
  rules: RULES_DATA.check(
    z.refine(({ layout, tiles }) => [layout, tiles].every(({ name }) => TEXT.safeParse(name).success)),
    z.refine(({ bingoBonus }) => bingoBonus <= BONUS_LIMIT),
  ),
  /** The name of one of the server's word lists. Bots need one even if words are not checked. */
  lexicon: z.nullable(TEXT),
  /** On each player's clock, or `null` for no clocks. */
  minutes: z.nullable(z.int().check(z.gte(1), z.lte(MINUTES_LIMIT))),
  // The settings from here on are optional, as older clients and older stored games lack them.
  /** For each move, in place of clocks. */
  days: z.optional(z.int().check(z.gte(1), z.lte(DAYS_LIMIT))),
  /** Whether the bots and the hints may form offensive words. */
  impolite: z.optional(z.boolean()),
});

/** The help that the maker of a game gives a seat. */
const AID = z.object({ hints: z.boolean(), lookup: z.boolean(), headStart: COUNT.check(z.lte(HEAD_START_LIMIT)) });

/** A browser that takes Web Push messages: its `PushSubscription`, and how it wants to be told. */
const DEVICE = z.object({
  endpoint: z.url().check(z.maxLength(2000)),
  keys: z.object({ p256dh: TEXT, auth: TEXT }),
  language: CODE,
  silent: z.boolean(),
});

const TICKETS = z.array(z.object({ game: CODE, token: CODE })).check(z.maxLength(LIST_LIMIT));

const TILE = z.object({ row: COUNT, column: COUNT, letter: z.string().check(z.length(1)) });

/** The moves that need the turn and nobody's consent. */
const TURN_MOVE = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("play"), tiles: z.array(TILE).check(z.maxLength(RACK_SIZE)) }),
  z.object({ kind: z.literal("exchange"), tiles: z.string().check(z.maxLength(RACK_SIZE)) }),
  z.object({ kind: z.enum(["pass", "challenge"]) }),
]);

export const REQUEST = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("create"),
    settings: SETTINGS.check(z.refine(({ minutes, days }) => minutes === null || days === undefined)),
    /** In order of play: a bot's level, or `null` for a person. */
    seats: z.array(BOT).check(z.minLength(2), z.maxLength(MAX_SEATS)),
    seat: SEAT,
    name: TEXT,
  }),
  z.object({ type: z.literal("list"), games: TICKETS }),
  z.object({ type: z.literal("push-key") }),
  z.object({ type: z.literal("subscribe"), games: TICKETS, device: DEVICE, isOn: z.boolean() }),
  z.object({ type: z.literal("open"), game: CODE, token: z.optional(CODE) }),
  z.object({ type: z.literal("ping") }),
  z.object({ type: z.literal("look"), isLooking: z.boolean() }),
  z.object({ type: z.literal("sit"), seat: SEAT, name: TEXT }),
  z.object({ type: z.literal("reseat"), seat: SEAT, bot: BOT, seatRevision: z.optional(COUNT) }),
  z.object({ type: z.literal("aid"), seat: SEAT, aid: AID }),
  z.object({ type: z.literal("move"), revision: COUNT, move: TURN_MOVE }),
  z.object({ type: z.literal("resign") }),
  z.object({ type: z.literal("propose"), revision: COUNT, kind: z.enum(PROPOSAL_KINDS) }),
  z.object({ type: z.literal("answer"), proposal: COUNT, agrees: z.boolean() }),
  z.object({ type: z.literal("insist"), proposal: COUNT }),
  z.object({ type: z.literal("claim"), revision: COUNT, remedy: z.enum(["forfeit", "skip", ...LEVELS]) }),
  z.object({ type: z.literal("return") }),
  z.object({ type: z.literal("say"), nonce: CODE, text: z.string() }),
  z.object({ type: z.literal("nudge"), nonce: CODE, seat: SEAT }),
  z.object({ type: z.literal("mute"), seat: SEAT, isMuted: z.boolean() }),
]);

/** Beside its own fields, a request has a number of the client's choosing, which the reply repeats. */
export const NUMBERED = z.object({ id: COUNT });

export type Request = z.infer<typeof REQUEST>;
export type RequestOf<Type extends Request["type"]> = Extract<Request, { type: Type }>;
/** The requests that are about the game which a connection has open. */
export type Command = Exclude<
  Request,
  RequestOf<"create" | "list" | "push-key" | "subscribe" | "open" | "ping" | "look">
>;
export type Settings = z.infer<typeof SETTINGS>;
export type Remedy = RequestOf<"claim">["remedy"];
export type Aid = z.infer<typeof AID>;
export type Device = z.infer<typeof DEVICE>;
export type TurnMove = z.infer<typeof TURN_MOVE>;
export type ProposalKind = (typeof PROPOSAL_KINDS)[number];
