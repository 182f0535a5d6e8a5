// The Attack panel: trade blows with one foe. It keeps its wounds until it dies or flees, and then another steps up.

import { chances, histogram } from "../../shared/charts.js";
import { row, select } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { edgeField, edgeOf } from "../../shared/edge.js";
import { nameOf } from "../../shared/words.js";
import { call, tables } from "../api.js";
import { formWithOdds } from "../odds.js";
import { current, keeping, withOrc } from "../state/roster.js";
import { act, verdict } from "../steps.js";
import { helmetNote } from "./common.js";

/** @import { Foe, Orc } from "warband-api" */
/** @import { Values } from "../../shared/controls.js" */
/** @import { Entry, Grunt } from "../state/camp.js" */
/** @typedef {(member: Grunt, values: Values) => Promise<{orc: Orc, foe?: Foe, entry: Entry}>} Blow */

/** @param {Grunt} member @param {Values} values */
const foeOf = ({ foes }, { foe }) =>
  foes?.[foe] ?? /** @type {Foe} */ (tables.grunt.foes.rows.find(({ id }) => id === foe));

/** @param {Grunt} member @param {Values} values */
const attackBody = (member, values) => ({
  weapon: values.weapon,
  ...edgeOf(values.edge),
  target: foeOf(member, values),
  orc: member.orc,
});

/** @type {Blow} */
async function strike(member, values) {
  const { reply, told } = await call("/v1/grunt/attack", attackBody(member, values));
  const heading = verdict(reply.outcome === "hit", reply.kills ? "A kill!" : "A hit!", "A miss");
  return { orc: reply.orc, foe: reply.target, entry: { ...heading, ...told } };
}

/** The weapon in hand decides whether a shield counts. @type {Blow} */
async function defend(member, values) {
  const orc = { ...member.orc, wielding: values.weapon };
  const { reply, told } = await call("/v1/grunt/defend", {
    ...edgeOf(values.edge),
    attacker: foeOf(member, values),
    orc,
  });
  return {
    orc: reply.orc,
    foe: reply.attacker,
    entry: { ...verdict(reply.outcome === "miss", "It misses", "Struck!"), ...told },
  };
}

/** @type {Blow} */
async function terrify(member, values) {
  const { reply, told } = await call("/v1/grunt/morale", { target: foeOf(member, values), orc: member.orc });
  const entry = { ...verdict(reply.flees, "It flees!", "It stands firm"), ...told };
  return { orc: member.orc, foe: reply.flees ? undefined : reply.target, entry };
}

/** @param {Grunt} shown */
export function attackPanel(shown) {
  /** @type {(name: string, blow: Blow) => (values: Values) => void} */
  const step = (name, blow) => (values) =>
    act(`${name} (${nameOf(shown.orc)})`, async (things) => {
      const member = current(things, shown);
      const { orc, foe, entry } = await blow(member, values);
      const foes = { ...member.foes, [values.foe]: foe?.hp ? foe : undefined };
      return { changes: keeping({ ...withOrc(member, orc), foes }), entries: [entry], reveal: true };
    });

  const { weapons, wielding, talents } = shown.orc;
  const fists = tables.grunt.weapons.rows.filter(({ id }) => id === "unarmed");
  const terrible = talents.some(({ effects }) => effects.some(({ kind }) => kind === "force_morale"));
  const [wounded = "guard"] = Object.keys(shown.foes ?? {}).filter((id) => shown.foes?.[id]);
  return formWithOdds(
    [
      row(
        select("Weapon", "weapon", [...weapons, ...fists], wielding),
        select("Foe", "foe", tables.grunt.foes.rows, wounded),
      ),
      edgeField("Whoever attacks rolls with"),
      weapons.some(({ range }) => range > 5) && helmetNote(shown.orc),
    ],
    {
      path: "/v1/grunt/attack/odds",
      body: (values) => attackBody(shown, values),
      chart(odds, values) {
        const { name, hp, defense, damage, description } = foeOf(shown, values);
        return [
          h("p.foe", h("b", name), ` ${hp} HP · Defense ${defense} · deals ${damage}`, h("small", description)),
          chances({ Hit: odds.chances.hit, Kill: odds.chances.kill }),
          histogram("Damage", odds.damage, hp),
        ];
      },
    },
    {
      Attack: step("Attack", strike),
      "Be attacked": step("Be attacked", defend),
      Terrify: terrible && step("Terrify", terrify),
    },
  );
}
