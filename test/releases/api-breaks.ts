// What a program written against one OpenAPI document would miss in another.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  [keyword: string]: unknown;
}

interface Message {
  description?: string;
  required?: boolean;
  content?: Record<string, { schema: Schema }>;
}

interface Operation {
  operationId: string;
  security?: object[];
  parameters?: { in: string; name: string; required?: boolean; schema: Schema }[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

export interface Document {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

type Direction = "request" | "answer";

/** One line for each break. Whatever was only added is none. */
export function apiBreaks(released: Document, current: Document): string[] {
  const compare = (direction: Direction, at: string, before: Schema, after: Schema) =>
    schemaBreaks({ released, current, direction, open: new Set() }, at, [before], [after]);

  function* contentBreaks(direction: Direction, at: string, before?: Message, after?: Message) {
    for (const [type, { schema }] of Object.entries(before?.content ?? {})) {
      const kept = after?.content?.[type];
      yield* kept ? compare(direction, at, schema, kept.schema) : [`${at} is no longer ${type}`];
    }
  }

  function* operationBreaks(route: string, before: Operation, after: Operation | undefined) {
    if (!after) return yield `${route} is gone`;
    if (before.operationId !== after.operationId) yield `${route} is no longer named ${before.operationId}`;
    if (isOpen(before) && !isOpen(after)) yield `${route} now needs a token`;
    const [had, has] = [parameters(before), parameters(after)];
    for (const [name, { schema }] of had) {
      const kept = has.get(name);
      yield* kept ? compare("request", `${route} ${name}`, schema, kept.schema) : [`${route} ${name} is gone`];
    }
    for (const [name, { required }] of has) {
      if (required && !had.get(name)?.required) yield `${route} ${name} is now required`;
    }
    if (after.requestBody?.required && !before.requestBody?.required) yield `${route} body is now required`;
    yield* contentBreaks("request", `${route} body`, before.requestBody, after.requestBody);
    for (const [status, response] of Object.entries(before.responses)) {
      const kept = after.responses[status];
      if (!kept) yield `${route} ${status} is gone`;
      else yield* contentBreaks("answer", `${route} ${status}`, response, kept);
      for (const code of problemCodes(response)) {
        if (kept && !problemCodes(kept).includes(code)) yield `${route} ${status} has lost the code ${code}`;
      }
    }
  }

  return Object.entries(released.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, operation]) => [
      ...new Set(operationBreaks(`${method.toUpperCase()} ${path}`, operation, current.paths[path]?.[method])),
    ]),
  );
}

function isOpen({ security = [] }: Operation) {
  return security.length === 0 || security.some((way) => Object.keys(way).length === 0);
}

function parameters({ parameters = [] }: Operation) {
  return new Map(parameters.map((parameter) => [`${parameter.in} ${parameter.name}`, parameter]));
}

function problemCodes({ description = "" }: Message) {
  return [...description.matchAll(/^`([a-z-]+)`: /gm)].map(([, code]) => code);
}

interface Comparison {
  released: Document;
  current: Document;
  direction: Direction;
  /** The released schemas that are being compared further up, so that one that contains itself ends. */
  open: Set<Schema>;
}

/** Each side is a list of alternatives, so one object may become a union and a union may gain members. */
function* schemaBreaks(comparison: Comparison, at: string, before: Schema[], after: Schema[]): Generator<string> {
  const { released, current, direction } = comparison;
  if (before.some((schema) => comparison.open.has(schema))) return;
  const inner = { ...comparison, open: new Set([...comparison.open, ...before]) };
  const had = before.flatMap((schema) => alternatives(released, schema));
  const has = after.flatMap((schema) => alternatives(current, schema));
  if (had.some(({ type }) => !type)) return;
  if (has.some(({ type }) => !type)) return direction === "answer" ? yield `${at} has lost its type` : undefined;

  const [given, taken] = direction === "request" ? [had, has] : [has, had];
  for (const { type } of given) {
    if (taken.some((other) => fits(type, other.type))) continue;
    yield direction === "request" ? `${at} no longer takes ${type}` : `${at} may now be ${type}`;
  }

  for (const old of had) {
    let heirs = has.filter(({ type }) => (direction === "request" ? fits(old.type, type) : fits(type, old.type)));
    if (heirs.length === 0) continue;
    for (const value of old.enum ?? []) {
      if (heirs.every((heir) => heir.enum && !heir.enum.includes(value))) yield `${at} has lost the value ${value}`;
    }
    if (direction === "request") yield* tightened(at, old, heirs);
    if (old.items)
      yield* schemaBreaks(
        inner,
        `${at}[]`,
        [old.items],
        heirs.map(({ items }) => items ?? {}),
      );
    if (old.type !== "object") continue;

    heirs = heirs.filter((heir) => hasSameTags(comparison, old, heir));
    const one = (heirs: Schema[]) => [...objectBreaks(inner, at, old, heirs)];
    if (heirs.length === 0) yield `${at} has lost the form ${describeTags(released, old)}`;
    // A request needs one form that takes it, and a member of a union one heir. A lone answer may be any of the new forms.
    else if (direction === "answer" && had.filter(({ type }) => type === "object").length === 1) yield* one(heirs);
    else yield* heirs.map((heir) => one([heir])).sort((a, b) => a.length - b.length)[0];
  }
}

/** A field that was always there must be in every form, and one that came and went must be in some. */
function* objectBreaks(comparison: Comparison, at: string, old: Schema, heirs: Schema[]): Generator<string> {
  const requires = (schema: Schema, name: string) => schema.required?.includes(name);
  for (const [name, field] of Object.entries(old.properties ?? {})) {
    const kept = heirs.flatMap(({ properties }) => properties?.[name] ?? []);
    if (kept.length === 0) {
      yield `${at}.${name} is gone`;
      continue;
    }
    if (comparison.direction === "answer" && requires(old, name) && !heirs.every((heir) => requires(heir, name))) {
      yield `${at}.${name} is no longer always there`;
    }
    yield* schemaBreaks(comparison, `${at}.${name}`, [field], kept);
  }
  if (typeof old.additionalProperties === "object") {
    const values = heirs.map(({ additionalProperties: value }) => (typeof value === "object" ? value : {}));
    yield* schemaBreaks(comparison, `${at}.*`, [old.additionalProperties], values);
  }
  if (comparison.direction === "answer") return;
  for (const name of heirs[0].required ?? []) if (!requires(old, name)) yield `${at}.${name} is now required`;
}

function* tightened(at: string, old: Schema, heirs: Schema[]) {
  if (!old.enum && old.type !== "boolean" && heirs.every((heir) => heir.enum)) yield `${at} now takes only some values`;
  for (const bound of ["maximum", "maxLength", "maxItems", "minimum", "minLength", "minItems"]) {
    const sign = bound.startsWith("max") ? 1 : -1;
    const room = (schema: Schema) => sign * Number(schema[bound] ?? sign * Number.POSITIVE_INFINITY);
    if (heirs.every((heir) => room(heir) < room(old))) yield `${at} has a tighter ${bound}`;
  }
}

function fits(type: unknown, wider: unknown) {
  return type === wider || (type === "integer" && wider === "number");
}

/** The plain forms that a schema allows: each has one type, and no reference or union at its top. */
function alternatives(document: Document, schema: Schema): Schema[] {
  const { $ref, anyOf, oneOf, allOf, ...own } = schema;
  if ($ref) return alternatives(document, document.components.schemas[$ref.split("/").at(-1) as string]);
  const members = anyOf ?? oneOf;
  if (members) return members.flatMap((member) => alternatives(document, member));
  if (allOf) {
    const parts = allOf.map((part) => alternatives(document, part));
    return parts.reduce((all, next) => all.flatMap((one) => next.map((other) => merge(one, other))), [own]);
  }
  if ("const" in own) own.enum = [own.const];
  return [own.type].flat().map((type) => ({ ...own, type }));
}

function merge(one: Schema, other: Schema): Schema {
  const required = [...(one.required ?? []), ...(other.required ?? [])];
  return { ...one, ...other, properties: { ...one.properties, ...other.properties }, required };
}

/** The fields with a single value, which tell the members of a union apart. */
function tags(document: Document, { properties = {} }: Schema): [name: string, value: unknown][] {
  return Object.entries(properties).flatMap(([name, field]) => {
    const [only, ...others] = alternatives(document, field);
    return only.enum?.length === 1 && others.length === 0 ? [[name, only.enum[0]]] : [];
  });
}

function hasSameTags({ released, current }: Comparison, old: Schema, heir: Schema) {
  return tags(released, old).every(([name, value]) =>
    alternatives(current, heir.properties?.[name] ?? {}).some((form) => form.enum?.includes(value) ?? true),
  );
}

function describeTags(document: Document, schema: Schema) {
  return JSON.stringify(Object.fromEntries(tags(document, schema)));
}
