// What several of Grunt's panels share.

import { radios, select } from "../controls.js";

export const ABILITIES = ["strong", "sharp", "ego"];

export const foeField = (tables) => select("Foe", "foe", tables.foes.rows, "guard");

export const edgeField = () =>
  radios("Roll with", "edge", [
    { id: "", name: "One die" },
    { id: "advantage", name: "Advantage" },
    { id: "disadvantage", name: "Disadvantage" },
  ]);

export const edgeOf = ({ edge }) => (edge ? { [edge]: true } : {});

export const warPaths = (tables) => Object.values(tables).filter(({ id, rows }) => rows[0].path === id);
