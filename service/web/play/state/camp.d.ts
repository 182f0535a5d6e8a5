// All that the playground keeps. It is stored as JSON, so a change to these shapes needs a migration.

import type {
  ActionOption,
  Aftermath,
  Encounter,
  Foe,
  OlogOrc,
  OpenChoice,
  Orc,
  Roll,
  RolledVirtue,
  Towngeon,
} from "warband-api";
import type { Reply } from "../../shared/client.js";
import type { Request } from "../../shared/curl.js";
import type { Game } from "../../shared/files.js";

/** An orc's parts at level 0, named as `/orc` takes them. */
export type Parts = Record<string, string | number | undefined>;

interface Enlisted {
  /** Its key in `Things`. Keys sort in the order that the orcs joined. */
  key: `orc.${string}`;
  /** On the roster, but not in the warband that raids. */
  inCamp?: boolean;
}

export interface Grunt extends Enlisted {
  game: "grunt";
  orc: Orc;
  /** How it was rolled. Only an orc that has not been played has one, so rolling a part again loses nothing. */
  draft?: { parts: Parts; choices: OpenChoice[]; career: { seed: string; level?: number } };
  /** The parts that the next orc rolled will share. */
  locked?: string[];
  /** The foes that it has wounded on its own screen, by id. */
  foes?: Record<string, Foe | undefined>;
  /** It did not get up from a rest. */
  dead?: boolean;
}

export interface Olog extends Enlisted {
  game: "olog";
  orc: OlogOrc;
  draft?: { seed: string; rolled: RolledVirtue[]; erased: string; may_reroll: boolean };
}

export type Member = Grunt | Olog;

export interface Turn {
  side?: string;
  summary: string;
  rolls: Roll[];
}

export interface Fight {
  encounter: Encounter;
  options: ActionOption[];
  /** The key of each orc in it, by its id as a fighter. */
  members: Record<string, Member["key"]>;
  /** The id of the raid's place that it is fought in. */
  place?: string;
  /** The squares that everyone began on, which stay in view. */
  start: number[][];
  /** What happened in the latest step. */
  recap: Turn[];
}

export interface Town {
  towngeon: Towngeon;
  links: Reply<"/v1/grunt/towngeon">["links"];
}

/** What has changed in the town. */
export interface Raid {
  /** Who is left in each place that has seen a fight or answered the alarm. */
  defenders: Record<string, { foe: Foe; at?: number[] }[]>;
  /** The loot that has been taken, and the captives freed. */
  done: string[];
  /** The letter of the way in that the orcs took. */
  way?: string;
  alarm?: boolean;
}

/** A step replaces whole things, so two tabs clash only when they change the same one. */
export interface Things {
  [key: `orc.${string}`]: Member;
  fight?: Fight;
  town?: Town;
  raid?: Raid;
  /** Where the last raid leads. */
  lead?: Aftermath;
  /** The dice of the orc that a newcomer was given, which is no step and cannot be undone. */
  [key: `welcome.${string}`]: Entry[];
}

/** `null` removes a thing. */
export type Changes = { [Key in keyof Things]?: Things[Key] | null };

/** What the log shows of one call. */
export interface Entry {
  title: string;
  tone?: "good" | "bad";
  summary: string;
  rolls?: Roll[];
  turns?: Turn[];
  request?: Request;
}

/** What one tab is looking at. */
export interface View {
  game: Game;
  screen: string;
  /** The open tab of the orc's screen. */
  panel: string;
  /** The key of the orc on show, in each game. */
  grunt?: string;
  olog?: string;
  /** The ids of the open place and of the chosen fighter. */
  place?: string;
  fighter?: string;
  playersMap?: boolean;
  foesByHand?: boolean;
}

export interface Step {
  name: string;
  /** What Undo puts back or, once undone, what Redo does. */
  other: Changes;
  entries: Entry[];
  /** Where it was taken, and where it led, so that Undo and Redo can show their work. */
  from: View;
  to: View;
}

export interface Camp {
  version: 2;
  things: Things;
  /** Both end with the step nearest to now. */
  past: Step[];
  future: Step[];
}
