import swagger from "@fastify/swagger";
import swaggerUi from "@fastify/swagger-ui";
import type { FastifyInstance } from "fastify";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { version } from "../version.js";
import { introduction, tags } from "./introduction.js";
import type { Route } from "./route.js";

type Document = ReturnType<typeof jsonSchemaTransformObject>;

const STYLE = `
  .swagger-ui .topbar, .swagger-ui .schemes-server-container { display: none !important }
  .swagger-ui .response:is([data-code^="4"], [data-code^="5"]) :is(.response-controls, .model-example) { display: none }
  .swagger-ui .info { margin: 30px 0 0 }
  .swagger-ui .info .description { max-width: 56em }
  .swagger-ui .info li { margin: 0.4em 0 }
  .swagger-ui .renderedMarkdown code { padding: 1px 4px; font-size: 13px }`;

/** Serves /openapi.json and Swagger UI. It must be registered before the routes that it describes. */
export async function serveDocs(app: FastifyInstance, routes: Route[]): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Couplet", version, description: introduction, license: { name: "MIT", identifier: "MIT" } },
      servers: [{ url: "/" }],
      tags: Object.entries(tags).map(([name, description]) => ({ name, description })),
      components: {
        securitySchemes: {
          token: { type: "http", scheme: "bearer", description: "From `POST /v1/players` or `POST /v1/tokens`." },
        },
      },
    },
    hideUntagged: true,
    transform: jsonSchemaTransform,
    transformObject: (document) =>
      dropUnusedSchemas(dropIdleBounds(completeBodies(jsonSchemaTransformObject(document), routes))),
  });
  await app.register(swaggerUi, {
    routePrefix: "/docs",
    // Swagger UI styles its elements inline.
    staticCSP:
      "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-ancestors 'none'",
    uiConfig: {
      layout: "BaseLayout",
      persistAuthorization: true,
      tryItOutEnabled: true,
      deepLinking: true,
      defaultModelsExpandDepth: 0,
    },
    theme: { title: "Couplet API", css: [{ filename: "couplet.css", content: STYLE }] },
  });
  app.get("/openapi.json", () => app.swagger());
}

/** What zod cannot say of a body: that it is a file, that it may be left out, or its example past a transform. */
function completeBodies(document: Document, routes: Route[]): Document {
  const operations = Object.values(document.paths ?? {}).flatMap((path) => Object.values(path as object));
  for (const { id, upload, body } of routes) {
    const operation = operations.find(({ operationId }) => operationId === id);
    if (upload) {
      const content = upload.mediaTypes.map((type) => [type, { schema: { type: "string", format: "binary" } }]);
      operation.requestBody = { required: true, content: Object.fromEntries(content) };
    } else if (body) {
      operation.requestBody.required = !body.safeParse({}).success;
      operation.requestBody.content["application/json"].example = (body.meta()?.examples as unknown[])?.[0];
    }
  }
  return document;
}

/** zod bounds every integer by ±(2^53 - 1), and Swagger UI would show that as its example. */
function dropIdleBounds(document: Document): Document {
  const isIdle = (value: unknown): boolean => value === Number.MAX_SAFE_INTEGER || value === Number.MIN_SAFE_INTEGER;
  return JSON.parse(JSON.stringify(document, (_, value) => (isIdle(value) ? undefined : value)));
}

/** Each named zod schema is emitted twice, as `X` and `XInput`, and most are used in one direction only. */
function dropUnusedSchemas(document: Document): Document {
  const { components } = document as { components: { schemas: Record<string, unknown> } };
  const used = new Set<string>();
  const visit = (part: unknown): void => {
    for (const [, name = ""] of JSON.stringify(part).matchAll(/"#\/components\/schemas\/(\w+)"/g)) {
      if (used.has(name)) continue;
      used.add(name);
      visit(components.schemas[name]);
    }
  };
  visit(document.paths);
  components.schemas = Object.fromEntries([...used].sort().map((name) => [name, components.schemas[name]]));
  return document;
}
