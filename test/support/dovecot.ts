import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { ImapFlow } from "imapflow";
import { vi } from "vitest";
import { freePort } from "./postgres.js";

const PASSWORD = "p@ss/word";

/** Debian's Dovecot 2.3 on loopback, with a throw-away mailbox for any user name. Its certificate is self-signed. */
export async function startDovecot() {
  const folder = mkdtempSync(join(tmpdir(), "couplet-dovecot-"));
  const [port, tlsPort] = [await freePort(), await freePort()];
  // It runs no mail process as root.
  const user = userInfo().uid === 0 ? "nobody" : userInfo().username;
  const group = execFileSync("id", ["-gn", user], { encoding: "utf8" }).trim();
  chmodSync(folder, 0o777);
  const certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout key -out cert";
  execFileSync("openssl", certify.split(" "), { cwd: folder, stdio: "ignore" });
  writeFileSync(
    join(folder, "dovecot.conf"),
    `base_dir = ${folder}/run
    state_dir = ${folder}/state
    log_path = ${folder}/log
    protocols = imap
    listen = 127.0.0.1
    ssl_cert = <${folder}/cert
    ssl_key = <${folder}/key
    default_login_user = ${user}
    default_internal_user = ${user}
    default_internal_group = ${group}
    first_valid_uid = 1
    auth_failure_delay = 0
    mail_location = maildir:${folder}/mail/%u
    passdb {
      driver = static
      args = password=${PASSWORD}
    }
    userdb {
      driver = static
      args = uid=${user} gid=${group}
    }
    service anvil {
      chroot =
      unix_listener anvil-auth-penalty {
        mode = 0
      }
    }
    service imap-login {
      chroot =
      inet_listener imap {
        port = ${port}
      }
      inet_listener imaps {
        port = ${tlsPort}
      }
    }
    `,
  );
  const master = spawn("/usr/sbin/dovecot", ["-F", "-c", join(folder, "dovecot.conf")], { stdio: "inherit" });
  const log = () => readFileSync(join(folder, "log"), { encoding: "utf8", flag: "a+" });
  await vi.waitUntil(() => log().includes("starting up"), { timeout: 30_000 });

  async function inMailbox<T>(user: string, work: (client: ImapFlow) => Promise<T>) {
    const auth = { user, pass: PASSWORD };
    const client = new ImapFlow({ host: "127.0.0.1", port, secure: false, doSTARTTLS: false, auth, logger: false });
    await client.connect();
    await client.mailboxOpen("INBOX");
    return work(client).finally(() => client.logout());
  }

  return {
    port,
    tlsPort,
    inMailbox,
    /** IMAP_URL, without TLS's checks. */
    url: (user: string, at = port, scheme = "imap") =>
      `${scheme}://${user}:${encodeURIComponent(PASSWORD)}@127.0.0.1:${at}?tls.rejectUnauthorized=false`,
    /** The mailbox receives a message. Dovecot takes no time that is far in the future. */
    deliver: (user: string, raw: Buffer, at: Date, flags: string[] = []) =>
      inMailbox(user, (client) => client.append("INBOX", raw, flags, at)),
    async stop() {
      master.kill();
      await once(master, "exit");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
