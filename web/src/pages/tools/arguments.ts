import { Refusal, upload } from "../../api/http";
import type { FactTypes } from "../../api/types";
import type { Typed } from "../../ui/Form";
import { readValue, type Spec } from "../../values/spec";
import { CHOICES, INTERNAL, LABELS } from "./wording";

/** As much of JSON Schema as the tools' arguments use. */
export interface Schema {
  type?: string;
  format?: string;
  description?: string;
  maxLength?: number;
  enum?: string[];
  const?: string;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Argument extends Spec {
  shape: "one" | "list" | "ticks" | "file" | "files" | "article";
}

const LONG_TEXT_CHARS = 1000;

export function argumentsOf(schema: Schema, facts: FactTypes): Argument[] {
  const all = Object.entries(schema.properties ?? {})
    .filter(([name]) => !INTERNAL.has(name))
    .map(([name, property]) => ({
      ...argumentOf(name, property, facts),
      required: schema.required?.includes(name),
    }));
  return all.toSorted((a, b) => Number(a.name === "as_of") - Number(b.name === "as_of"));
}

function argumentOf(name: string, property: Schema, facts: FactTypes): Argument {
  const options = (property.anyOf ?? [property]).filter(({ type }) => type !== "null");
  const [first = {}] = options;
  const allowed = options.flatMap((each) => each.enum ?? each.const ?? each.items?.enum ?? []);
  const fact = facts[name];
  const label = fact?.label ?? LABELS[name] ?? property.description ?? name;
  const choices = allowed.length
    ? Object.fromEntries(
        allowed.map((each) => [each, fact?.choices[each] ?? CHOICES[each] ?? each]),
      )
    : fact?.choices;
  const isSelfEvident =
    allowed.length > 0 ||
    first.type === "boolean" ||
    (fact && property.description?.startsWith(label));
  const common = { name, label, choices, hint: isSelfEvident ? undefined : property.description };
  if (name === "files") return { name, label, kind: "text", shape: "files" };
  if (name.endsWith("_file")) return { name, label, kind: "text", shape: "file" };
  if (name === "articles")
    return { name, label, kind: "text", shape: "article", hint: "예: 주택임대차보호법 제7조" };
  if (first.type === "array") {
    if (allowed.length) return { ...common, kind: "choice", shape: "ticks" };
    return { ...common, kind: "text", shape: "list", hint: "여럿이면 쉼표로 나눠 적으세요" };
  }
  return {
    ...common,
    kind: allowed.length ? "choice" : (fact?.kind ?? kindOf(first, property)),
    shape: "one",
  };
}

function kindOf({ type, format, maxLength = 0 }: Schema, { description }: Schema): Spec["kind"] {
  if (type === "boolean") return "yes_no";
  if (type === "integer" || type === "number")
    return description?.includes("(원)") ? "won" : "number";
  if (format === "date") return "date";
  return maxLength > LONG_TEXT_CHARS ? "long_text" : "text";
}

/** The JSON for a filled form. Files are uploaded on the way. */
export async function readArguments(all: Argument[], typed: Typed, form: HTMLFormElement) {
  const data = new FormData(form);
  const values: Record<string, unknown> = {};
  for (const argument of all) {
    const value = await read(argument, typed, data);
    if (value !== null && !(Array.isArray(value) && value.length === 0))
      values[argument.name] = value;
  }
  return values;
}

async function read(argument: Argument, typed: Typed, data: FormData): Promise<unknown> {
  const { name, shape } = argument;
  if (shape === "one") return readValue(argument, typed);
  if (shape === "ticks") return data.getAll(name);
  if (shape === "list")
    return typed(name)
      .split(",")
      .flatMap((each) => each.trim() || []);
  if (shape === "article") {
    const [, law, article] = /^(.+?)\s*(제\d+조(?:의\d+)?)$/.exec(typed(name).trim()) ?? [];
    if (!law) throw new Refusal("조문은 ‘주택임대차보호법 제7조’처럼 적어 주세요.");
    return [{ law, article }];
  }
  const ids: string[] = [];
  for (const file of data.getAll(name)) {
    if (file instanceof File && file.name) ids.push((await upload(file)).id);
  }
  return shape === "files" ? ids : (ids[0] ?? null);
}
