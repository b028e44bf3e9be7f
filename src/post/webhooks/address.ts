// Where a webhook may lead. The judgement is made on the very address that the socket is given.
import type { LookupAddress } from "node:dns";
import { Resolver } from "node:dns/promises";
import { isIP, type LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";
import { SECOND } from "../../platform/index.js";

/** A failure whose message is fit for the webhook's owner. */
export class Unreachable extends Error {
  override readonly name = "Unreachable";
}

export const NOT_PUBLIC = "The address is loopback, private or otherwise not on the public internet.";

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
const LOCAL_NAME = /(^|\.)(localhost|local|internal|home\.arpa)\.?$/;
const EXAMPLE_NAME = /(^|\.)(example|invalid|example\.(com|net|org))\.?$/;

/** Only ordinary global addresses pass. Tunnels such as 6to4 and Teredo do not, whatever they lead to. */
export function isPublicAddress(text: string): boolean {
  if (!isIP(text) || !ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  if (address instanceof ipaddr.IPv4) return address.range() === "unicast";
  if (address.isIPv4MappedAddress() || address.match(NAT64)) {
    return ipaddr.fromByteArray(address.toByteArray().slice(12)).range() === "unicast";
  }
  return address.match(GLOBAL_IPV6) && address.range() === "unicast";
}

/** What can be told without a look-up. URL has put any spelling of an IP address, such as 0x7f.1, in its usual form. */
export function isPrivateHost({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[(.*)\]$/, "$1");
  return isIP(host) ? !isPublicAddress(host) : LOCAL_NAME.test(host);
}

/** The names that RFC 2606 keeps for documentation, where no receiver can be. */
export function isExampleHost({ hostname }: URL): boolean {
  return EXAMPLE_NAME.test(hostname);
}

type Dns = Record<"resolve4" | "resolve6", (name: string) => Promise<string[]>>;

/**
 * A socket's `lookup` that refuses a name with any address that is not public. It asks DNS itself: the system's
 * look-up runs on a few threads, which one slow name server would take from every other receiver.
 */
export function publicLookup(dns: Dns = new Resolver({ timeout: 2 * SECOND, tries: 2 })): LookupFunction {
  async function resolvePublic(name: string): Promise<[LookupAddress, ...LookupAddress[]]> {
    const answers = await Promise.allSettled([dns.resolve4(name), dns.resolve6(name)]);
    const addresses = answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
    if (!addresses.every(isPublicAddress)) throw new Unreachable(NOT_PUBLIC);
    const [first, ...others] = addresses.map((address) => ({ address, family: isIP(address) }));
    if (!first) throw new Unreachable("DNS gave no address for the name.");
    return [first, ...others];
  }
  return (name, { all }, done) => {
    resolvePublic(name).then(
      (addresses) => (all ? done(null, addresses) : done(null, addresses[0].address, addresses[0].family)),
      (error) => done(error, ""),
    );
  };
}
