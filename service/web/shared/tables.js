// A game's tables, by id.

/** @typedef {{id: string, name: string, source: string} & Record<string, any>} Row */
/** @typedef {Record<string, {id: string, name: string, source: string, rows: Row[]}>} Tables */

/**
 * The printed items of a kind, then ours.
 * @param {Tables} tables
 * @param {string} kind such as `tools`
 */
export const itemsIn = (tables, kind) => [...tables[kind].rows, ...(tables[`house_${kind}`]?.rows ?? [])];

/** @param {import("./client.js").Client} api @param {import("./files.js").Game} game */
export async function fetchTables(api, game) {
  const { tables } = await api.get(`/v1/${game}/tables`);
  return /** @type {Tables} */ (Object.fromEntries(tables.map((table) => [table.id, table])));
}
