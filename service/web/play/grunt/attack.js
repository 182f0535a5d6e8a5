// The Attack panel: trade blows with one foe.

import { h } from "../../shared/dom.js";
import { call } from "../api.js";
import { chances, histogram } from "../charts.js";
import { row, select } from "../controls.js";
import { settle, verdict } from "../log.js";
import { formWithOdds } from "../odds.js";
import { state } from "../state.js";
import { edgeField, edgeOf, foeField } from "./common.js";

const wounded = new Map(); // A foe keeps its wounds until it dies, and then another steps up.

const foeOf = ({ foe }) => wounded.get(foe) ?? state.tables.foes.rows.find(({ id }) => id === foe);

function remember(foe) {
  if (foe.hp) wounded.set(foe.id, foe);
  else wounded.delete(foe.id);
}

const body = (values) => ({ weapon: values.weapon, ...edgeOf(values), target: foeOf(values), orc: state.orc });

async function strike(values) {
  const exchange = await call("/v1/grunt/attack", body(values));
  remember(exchange.reply.target);
  await settle(exchange, ({ outcome, kills }) => verdict(outcome === "hit", kills ? "A kill!" : "A hit!", "A miss"));
}

async function defend(values) {
  const exchange = await call("/v1/grunt/defend", { attacker: foeOf(values), orc: state.orc });
  remember(exchange.reply.attacker);
  await settle(exchange, ({ outcome }) => verdict(outcome === "miss", "It misses", "Struck!"));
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
