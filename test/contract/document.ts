// The OpenAPI document as a judge of requests and answers.
import { Ajv2020 } from "ajv/dist/2020.js";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { jargonInProblem } from "../support/jargon.js";
import type { TestServer } from "../support/server.js";
import type { Received } from "./send.js";

export interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minItems?: number;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  format?: string;
  examples?: unknown[];
  example?: unknown;
}

type Content = Record<string, { schema: Schema; example?: unknown; examples?: Record<string, { value: unknown }> }>;

export interface Parameter {
  name: string;
  in: "path" | "query" | "header";
  required?: boolean;
  schema: Schema;
  example?: unknown;
  examples?: Record<string, { value: unknown }>;
}

export interface Operation {
  parameters?: Parameter[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

/** Such as "GET /v1/games/{id}". */
export function keyOf(method: string, path: string) {
  return `${method.toUpperCase()} ${path.replace(/:(\w+)/g, "{$1}")}`;
}

export class ApiDocument {
  readonly operations = new Map<string, Operation>();
  private readonly schemas: Record<string, Schema>;
  private readonly ajv = new Ajv2020({ strict: false, formats: { ...fullFormats }, inlineRefs: false });
  private readonly judges = new Map<string, ReturnType<Ajv2020["compile"]>>();

  constructor(server: TestServer) {
    // Each named schema is registered once, under its name, and so is compiled once.
    const text = JSON.stringify(server.app.server.swagger()).replaceAll("#/components/schemas/", "");
    const { paths, components } = JSON.parse(text);
    this.schemas = components.schemas;
    for (const [name, schema] of Object.entries(this.schemas)) this.ajv.addSchema({ ...schema, $id: name });
    for (const [path, methods] of Object.entries<Record<string, Operation>>(paths)) {
      for (const [method, operation] of Object.entries(methods)) {
        this.operations.set(keyOf(method, path), operation);
      }
    }
  }

  operation(key: string) {
    return this.operations.get(key) as Operation;
  }

  resolve(schema: Schema): Schema {
    const { $ref, ...own } = schema;
    return $ref ? { ...this.resolve(this.schemas[$ref]), ...own } : schema;
  }

  bodySchema(key: string): Schema | undefined {
    return this.operation(key).requestBody?.content["application/json"]?.schema;
  }

  bodyExamples(key: string) {
    const json = this.operation(key).requestBody?.content["application/json"];
    return (json ? this.examplesOf(json) : []) as object[];
  }

  examplesOf({ schema, example, examples = {} }: Content[string]) {
    const resolved = this.resolve(schema);
    const all = [example, ...Object.values(examples).map(({ value }) => value), resolved.example];
    return [...all, ...(resolved.examples ?? [])].filter((value) => value !== undefined);
  }

  /** Why the value does not fit, if it does not. */
  misfit(schema: Schema, value: unknown) {
    const text = JSON.stringify(schema);
    const judge = this.judges.get(text) ?? this.ajv.compile(schema);
    this.judges.set(text, judge);
    return judge(value) ? undefined : this.ajv.errorsText(judge.errors);
  }

  /** How the answer departs from the document, if it does. */
  faultIn(key: string, { status, type, text }: Received) {
    // SOAP gives that status to a fault of the client's too.
    if (status >= 500 && !text.includes("<faultcode>soap:Client<")) return "a server's fault";
    const documented = this.operation(key).responses[status];
    if (!documented) return "an undocumented status";
    if (!documented.content) return text === "" ? undefined : "an undocumented body";
    const schema = documented.content[type]?.schema;
    if (!schema) return `the undocumented type "${type}"`;
    if (!/[/+]json$/.test(type)) return undefined;
    const body = JSON.parse(text);
    if (status < 400) return this.misfit(schema, body);
    if (!documented.description.includes(`\`${body.code}\``)) return "an undocumented code";
    const [jargon] = jargonInProblem(body);
    if (jargon) return jargon;
    return body.status === status ? this.misfit(schema, body) : "a problem that names another status";
  }
}
