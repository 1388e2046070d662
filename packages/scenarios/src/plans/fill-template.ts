import { unknownValue } from "@casebook/core";

const PLACEHOLDER = /\{\{\s*([^{}]*?)\s*\}\}/g;
const PLACEHOLDER_NAME = /\{\{\s*([\p{L}\p{M}\p{N}_.-]+)/gu;
const ONLY_PLACEHOLDER = /^\s*\{\{\s*([^{}]*?)\s*\}\}\s*$/;

export class TemplateProblem extends Error {}

/** The placeholders in a value, such as `record.id`. */
export function placeholdersIn(template: unknown): string[] {
  const placeholders = [...JSON.stringify(template ?? null).matchAll(PLACEHOLDER_NAME)];
  return placeholders.map(([, name = ""]) => name);
}

/**
 * Replaces `{{dimension}}` and `{{dimension.field}}` in every text of a value. A text that is one placeholder
 * becomes the whole value, be it a number or a list. Values may hold placeholders too.
 */
export function fillTemplate(
  template: unknown,
  values: ReadonlyMap<string, unknown>,
  open: readonly string[] = [],
): unknown {
  if (Array.isArray(template)) return template.map((member) => fillTemplate(member, values, open));
  if (typeof template === "object" && template !== null) {
    return Object.fromEntries(
      Object.entries(template).map(([key, member]) => [key, fillTemplate(member, values, open)]),
    );
  }
  if (typeof template !== "string") return template;

  const lookUp = (path: string) => {
    if (open.includes(path)) throw new TemplateProblem(`{{${path}}} holds itself`);
    return fillTemplate(valueAt(path, values), values, [...open, path]);
  };
  const only = ONLY_PLACEHOLDER.exec(template)?.[1];
  if (only !== undefined) return lookUp(only);
  return template.replace(PLACEHOLDER, (_whole, path: string) => {
    const value = lookUp(path) ?? "";
    if (typeof value === "object")
      throw new TemplateProblem(`{{${path}}} is not text; name one of its fields`);
    return String(value);
  });
}

function valueAt(path: string, values: ReadonlyMap<string, unknown>): unknown {
  const [dimension = "", ...fields] = path.split(".");
  if (!values.has(dimension)) throw new TemplateProblem(unknownValue("dimension", dimension, values.keys()));
  return fields.reduce((value, field) => {
    if (typeof value === "object" && value !== null && Object.hasOwn(value, field))
      return Reflect.get(value, field);
    throw new TemplateProblem(`{{${path}}}: a value of ${dimension} has no field ${field}`);
  }, values.get(dimension));
}
