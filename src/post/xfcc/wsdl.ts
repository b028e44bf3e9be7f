// The service as WSDL 1.1, document/literal, for clients that build their calls from it.
import { z } from "zod";
import { element } from "../../diagrams/index.js";
import { calls, MakeAMoveResult, NAMESPACE, Result, XfccGame } from "./protocol.js";
import { XML_DECLARATION } from "./write.js";

const SERVICE = "XfccBasic";
const PORT = "XfccBasicSoap";
const RETURNS = { GetMyGames: "tns:ArrayOfXfccGame", MakeAMove: "tns:MakeAMoveResult" };
const OPERATIONS = Object.keys(calls) as (keyof typeof calls)[];
const XSD_TYPES: Record<string, string> = { string: "s:string", integer: "s:int", boolean: "s:boolean" };

export function writeWsdl(address: string): string {
  const namespaces = {
    "xmlns:wsdl": "http://schemas.xmlsoap.org/wsdl/",
    "xmlns:soap": "http://schemas.xmlsoap.org/wsdl/soap/",
    "xmlns:s": "http://www.w3.org/2001/XMLSchema",
    "xmlns:tns": NAMESPACE,
    targetNamespace: NAMESPACE,
  };
  const port = element(
    "wsdl:port",
    { name: PORT, binding: `tns:${PORT}` },
    element("soap:address", { location: address }),
  );
  const service = element("wsdl:service", { name: SERVICE }, port);
  return (
    XML_DECLARATION + element("wsdl:definitions", namespaces, types(), ...messages(), portType(), binding(), service)
  );
}

function types(): string {
  const wrappers = OPERATIONS.flatMap((name) => [
    element("s:element", { name }, sequence({}, fields(calls[name]))),
    element("s:element", { name: `${name}Response` }, sequence({}, [{ name: `${name}Result`, type: RETURNS[name] }])),
  ]);
  const anyGames = { name: "XfccGame", type: "tns:XfccGame", minOccurs: 0, maxOccurs: "unbounded" };
  const named = [
    sequence({ name: "ArrayOfXfccGame" }, [anyGames]),
    sequence({ name: "XfccGame" }, fields(XfccGame)),
    ...[Result, MakeAMoveResult].map(enumeration),
  ];
  const schema = { elementFormDefault: "qualified", targetNamespace: NAMESPACE };
  return element("wsdl:types", {}, element("s:schema", schema, ...wrappers, ...named));
}

type Attributes = Record<string, string | number>;

function fields(schema: z.ZodObject): Attributes[] {
  const { properties } = z.toJSONSchema(schema) as { properties: Record<string, { type: string; title?: string }> };
  return Object.entries(properties).map(([name, { type, title }]) => ({
    name,
    type: title ? `tns:${title}` : (XSD_TYPES[type] as string),
    minOccurs: type === "string" && !title ? 0 : 1,
  }));
}

function sequence(attributes: Attributes, members: Attributes[]): string {
  const list = members.map((member) => element("s:element", member));
  return element("s:complexType", attributes, element("s:sequence", {}, ...list));
}

function enumeration(schema: z.ZodEnum): string {
  const values = schema.options.map((value) => element("s:enumeration", { value }));
  const restriction = element("s:restriction", { base: "s:string" }, ...values);
  return element("s:simpleType", { name: schema.meta()?.title as string }, restriction);
}

function messages(): string[] {
  const message = (name: string, wrapper: string): string =>
    element("wsdl:message", { name }, element("wsdl:part", { name: "parameters", element: `tns:${wrapper}` }));
  return OPERATIONS.flatMap((name) => [message(`${name}SoapIn`, name), message(`${name}SoapOut`, `${name}Response`)]);
}

function portType(): string {
  const operations = OPERATIONS.map((name) =>
    element(
      "wsdl:operation",
      { name },
      element("wsdl:input", { message: `tns:${name}SoapIn` }),
      element("wsdl:output", { message: `tns:${name}SoapOut` }),
    ),
  );
  return element("wsdl:portType", { name: PORT }, ...operations);
}

function binding(): string {
  const literal = element("soap:body", { use: "literal" });
  const operations = OPERATIONS.map((name) =>
    element(
      "wsdl:operation",
      { name },
      element("soap:operation", { soapAction: `${NAMESPACE}/${name}`, style: "document" }),
      element("wsdl:input", {}, literal),
      element("wsdl:output", {}, literal),
    ),
  );
  const overHttp = element("soap:binding", { transport: "http://schemas.xmlsoap.org/soap/http" });
  return element("wsdl:binding", { name: PORT, type: `tns:${PORT}` }, overHttp, ...operations);
}
