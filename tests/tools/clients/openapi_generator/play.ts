// Roll an orc in each game with the typescript-fetch client, and play with it. Usage: node play.js URL
import * as warband from "./warband";

const settings = new warband.Configuration({ basePath: process.argv[2] });
const combat = new warband.MakeARollApi(settings);
const olog = new warband.PlayOLOGApi(settings);

// This generator merges the forms of a union into one type. Where a value does not fit it, go through the JSON.
const attack = (json: object) => combat.gruntAttack({ gruntAttackRequest: warband.GruntAttackRequestFromJSON(json) });

async function play() {
  const { orc } = await new warband.RollOrcsApi(settings).gruntOrc({ seed: "grok", level: 5 });
  const checked = await new warband.RollOrcsApi(settings).gruntSheet({ gruntSheetRequest: { orc } });
  const sheet = warband.OrcToJSON(checked.orc);
  const first = warband.GruntAttackReplyToJSON(
    await attack({ orc: sheet, target: { hp: 500 }, close: [{ orc: sheet }, { hd: 1 }], seed: "one" }),
  );
  const second = await attack({ orc: first.orc, target: first.target, close: first.close, seed: "two" });
  const sides = { orcs: [sheet], foes: [warband.FoeToJSON(second.target)], seed: "three" };
  const fight = await new warband.RunAFightApi(settings).gruntFight({
    gruntFightRequest: warband.GruntFightRequestFromJSON(sides),
  });
  const izec = (await olog.ologOrc({ seed: "izec" })).orc;
  const check = await olog.ologCheck({ ologCheckRequest: { orc: izec, seed: "four" } });
  const refusal = await combat
    .gruntAttack({ gruntAttackRequest: { orc, target: second.target, weapon: "spoon" } })
    .catch(async (error: warband.ResponseError) => warband.ProblemFromJSON(await error.response.json()).detail);
  return { attack: warband.GruntAttackReplyToJSON(second), winner: fight.winner, check: check.summary, refusal };
}

play().then((played) => console.log(JSON.stringify(played)));
