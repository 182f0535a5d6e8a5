// Reading the OpenAPI document.

import { get } from "./api.js";

export let spec;

export async function loadSpec() {
  spec = await get("/openapi.json");
}

export const operations = () =>
  Object.entries(spec.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method: method.toUpperCase(), ...operation })),
  );

export const nameOf = ({ $ref }) => $ref.split("/").at(-1);

/** What a `$ref` points at, with anything written beside it laid on top. */
export function resolved({ $ref, ...own }) {
  return $ref
    ? {
        ...$ref
          .split("/")
          .slice(1)
          .reduce((node, key) => node[key], spec),
        ...own,
      }
    : own;
}

/** The forms that a value may take. `null` always means absent, so it is left out. */
export const forms = (schema) => schema.anyOf?.flatMap(forms) ?? (schema.type === "null" ? [] : [schema]);

export const schemaOf = (parameter) => parameter.schema ?? parameter.content["application/json"].schema;
