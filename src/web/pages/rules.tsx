import pages from "virtual:rules";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { hasEngine } from "../api/computers.js";
import { variantOptions, variants } from "../api/variants.js";
import { PUZZLE_VARIANTS } from "../puzzle/collection.js";
import { useTitle } from "../ui/page.js";
import { computerPath } from "../words/computers.js";
import { NotFoundPage } from "./not-found.js";

export function RulesPage({ name = "README" }: { name?: string }): VNode {
  const page = pages.get(name);
  return page ? <Rules name={name} {...page} /> : <NotFoundPage />;
}

function Rules({ name, title, html }: { name: string; title: string; html: string }): VNode {
  const { path, url } = useLocation();
  useTitle(title);
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), [url]);
  const contents = [["", "All games"], ...variantOptions(), ["notation", "Notation"]];
  return (
    <div class="rules">
      <nav aria-label="Rules" class="tabs">
        {contents.map(([id, name]) => {
          const href = id ? `/rules/${id}` : "/rules";
          return (
            <a key={id} href={href} aria-current={href === path ? "page" : undefined}>
              {name}
            </a>
          );
        })}
      </nav>
      <div class="stack roomy">
        {hasEngine() && <TryIt name={name} />}
        <article class="prose" dangerouslySetInnerHTML={{ __html: html }} />
      </div>
    </div>
  );
}

function TryIt({ name }: { name: string }): VNode {
  const variant = variants.find(({ id }) => id === name)?.id;
  return (
    <div class="row">
      <a class="button primary" href={computerPath({ variant })}>
        Play the computer
      </a>
      {(!variant || PUZZLE_VARIANTS.includes(variant)) && (
        <a class="button" href={variant ? `/puzzles?variant=${variant}` : "/puzzles"}>
          Solve puzzles
        </a>
      )}
    </div>
  );
}
