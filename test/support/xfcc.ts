import { parseXml, XmlElement } from "@rgrove/parse-xml";
import type { Client } from "./server.js";

export type Fields = Record<string, string | number | boolean>;

export const signedIn = ({ name, token }: Client) => ({ username: name, password: token });

/** A call as Scid writes it. The values go in as they are. */
export function soapCall(name: string, fields: Fields) {
  const list = Object.entries(fields).map(([field, value]) => `<${field}>${value}</${field}>`);
  return `<?xml version="1.0" encoding="utf-8"?>
<soap:Envelope xmlns:soap="http://schemas.xmlsoap.org/soap/envelope/"><soap:Body>
<${name} xmlns="http://www.bennedik.com/webservices/XfccBasic">${list.join("")}</${name}>
</soap:Body></soap:Envelope>`;
}

/** The elements of that name in an answer, which must be well-formed. */
export function elementsNamed(xml: string, name: string) {
  const below = (node: XmlElement): XmlElement[] => [
    node,
    ...node.children.filter((child) => child instanceof XmlElement).flatMap(below),
  ];
  return below(parseXml(xml).root as XmlElement).filter((element) => element.name === name);
}
