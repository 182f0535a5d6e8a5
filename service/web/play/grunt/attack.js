// The Attack panel: trade blows with one foe.

import { h } from "../../shared/dom.js";
import { chances, histogram } from "../charts.js";
import { row, select } from "../controls.js";
import { act, verdict } from "../log.js";
import { formWithOdds } from "../odds.js";
import { redraw, state } from "../state.js";
import { edgeField, edgeOf, foeField } from "./common.js";

const wounded = new Map(); // A foe keeps its wounds until it dies, and then another steps up.

const foeOf = ({ foe }) => wounded.get(foe) ?? state.tables.foes.rows.find(({ id }) => id === foe);

function remember(foe) {
  if (foe.hp) wounded.set(foe.id, foe);
  else wounded.delete(foe.id);
  redraw();
}

const body = (values) => ({ weapon: values.weapon, ...edgeOf(values), target: foeOf(values), orc: state.orc });

async function strike(values) {
  const heading = ({ outcome, kills }) => verdict(outcome === "hit", kills ? "A kill!" : "A hit!", "A miss");
  remember((await act("/v1/grunt/attack", body(values), heading)).target);
}

async function defend(values) {
  const heading = ({ outcome }) => verdict(outcome === "miss", "It misses", "Struck!");
  remember((await act("/v1/grunt/defend", { attacker: foeOf(values), orc: state.orc }, heading)).attacker);
}

function chart(odds, values) {
  const { name, hp, defense, damage, description } = foeOf(values);
  return [
    h("p.foe", h("b", name), ` ${hp} HP · Defense ${defense} · deals ${damage}`, h("small", description)),
    chances({ Hit: odds.chances.hit, Kill: odds.chances.kill }),
    histogram("Damage", odds.damage, hp),
  ];
}

export const attack = {
  title: "Attack",
  draw({ orc, tables }) {
    const fists = tables.weapons.rows.filter(({ id }) => id === "unarmed");
    return formWithOdds(
      [row(select("Weapon", "weapon", [...orc.weapons, ...fists], orc.wielding), foeField(tables)), edgeField()],
      { path: "/v1/grunt/attack", body, chart },
      { Attack: strike, "Be attacked": defend },
    );
  },
};
