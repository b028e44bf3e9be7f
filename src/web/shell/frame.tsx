import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { hasEngine } from "../api/computers.js";
import icon from "../icon.svg";
import { Icon } from "../ui/icon.js";
import { countWaiting, useSession } from "./session.js";
import { toggleTheme } from "./theme.js";

const SECTIONS = [
  ["/challenges", "Play"],
  ["/puzzles", "Puzzles"],
  ["/tournaments", "Tournaments"],
  ["/games", "Archive"],
  ["/players", "Ratings"],
  ["/rules", "Rules"],
] as const;

export function Header(): VNode {
  const { me, operator, inbox } = useSession();
  const { path, url } = useLocation();
  const wayBack = /^\/(login|register|forgot)?$/.test(path) ? location.search : `?next=${encodeURIComponent(url)}`;
  const waiting = countWaiting(inbox);
  return (
    <header class="masthead">
      <a class="skip" href="#main">
        Skip to the content
      </a>
      <a class="brand" href="/">
        <img src={icon} alt="" width="26" height="26" />
        Couplet
        {waiting > 0 && (
          <span class="count">
            {waiting}
            <span class="unseen"> waiting for you</span>
          </span>
        )}
      </a>
      <nav aria-label="Sections">
        {SECTIONS.filter(([href]) => href !== "/puzzles" || hasEngine()).map(([href, name]) => (
          <a key={href} href={href} aria-current={path === href ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <div class="account">
        {me ? (
          <>
            <a class="name" href={`/players/${me.name}`}>
              {me.name}
            </a>
            <a class="button tool" href="/settings" aria-label="Settings" title="Settings">
              <Icon name="settings" />
            </a>
          </>
        ) : (
          <a href={operator ? "/operator" : `/login${wayBack}`}>{operator ? "Operator" : "Sign in"}</a>
        )}
        <button type="button" class="tool" aria-label="Light or dark" title="Light or dark" onClick={toggleTheme}>
          <Icon name="theme" />
        </button>
      </div>
    </header>
  );
}

export function Footer(): VNode {
  return (
    <footer class="colophon">
      <span>Couplet: chess variants by correspondence</span>
      <a href="/analysis">Analysis board</a>
      <a href="/members">Members</a>
      <a href="/announcements">Announcements</a>
      <a href="/operator">Operator's desk</a>
      <a href="/docs">API</a>
    </footer>
  );
}
