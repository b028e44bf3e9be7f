import { Client, type TestServer } from "../../support/server.js";

export const ADMIN_TOKEN = "the-operator's-long-secret";

export function operatorOf(server: TestServer) {
  return new Client(server, ADMIN_TOKEN);
}
