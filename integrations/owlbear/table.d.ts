// The game as the scene holds it. Scenes outlive releases, so add to these shapes and rename nothing.

import type { ActionOption, Encounter, Fighter, Foe, Orc, Roll, Towngeon } from "warband-api";

/** `[column, row]`, counted from the scene's origin. */
export type Square = number[];

/** What a token's metadata holds. */
export interface Sheet {
  name: string;
  /** A path on Warband. */
  picture: string;
  orc?: Orc;
  foe?: Foe;
  /** A foe's HP when unhurt. */
  max_hp?: number;
  /** An orc who did not get up. */
  dead?: boolean;
  /** The place in a Towngeon that a foe defends. */
  place?: string;
  /** Which of a Towngeon's captives an orc was. */
  captive?: string;
  /** Its part in the fight, and what it can do now. */
  fighter?: Omit<Fighter, "orc" | "foe">;
  options?: ActionOption[];
}

/** An orc or a foe. Its id is its token's. */
export interface Piece extends Sheet {
  id: string;
  at: Square;
  visible: boolean;
  /** Owlbear's id for whoever plays it. */
  owner: string;
  /** Whether its token has been deleted, so that only its spare is left. */
  gone: boolean;
}

export interface Fight {
  state: Omit<Encounter, "fighters">;
  /** Each fighter's piece, by the fighter's id. */
  cast: Record<string, string>;
  /** Those of the whole side. */
  options: ActionOption[];
  /** Whether the GM's drags put tokens anywhere, and spend no move. */
  free?: boolean;
}

export interface Entry {
  summary: string;
  rolls?: Roll[];
}

export interface Log {
  /** How many changes the table has had, and so its version. */
  step: number;
  /** The last step that had something to tell. */
  told: number;
  /** Oldest first. The last `fresh` of them are of that step. */
  entries: Entry[];
  fresh: number;
}

/** Where a Towngeon's pictures and key are, as paths on Warband. The key itself is never in the scene. */
export interface Town {
  name: string;
  size: number[];
  map: string;
  keyedMap: string;
  key: string;
  /** The key's link cannot carry this. */
  captivesXp: number;
  /** Nor this, which the raid that it leads to will have too. */
  difficulty?: Towngeon["difficulty"];
}

export interface Table {
  pieces: Record<string, Piece>;
  log: Log;
  fight?: Fight;
  town?: Town;
  /** The ids of the town's loot that has been taken. */
  taken?: string[];
}

export interface Person {
  id: string;
  role: "GM" | "PLAYER";
}
