import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

interface News {
  text: string;
  tone: "problem" | "notice";
}

let show: ((news: News) => void) | undefined;

/** For an answer whose form has gone, as the page has been brought up to date meanwhile. */
export function announce(text: string, tone: News["tone"]): void {
  show?.({ text, tone });
}

export function Announcement(): VNode | null {
  const [news, setNews] = useState<News>();
  useEffect(() => {
    show = setNews;
  }, []);
  if (!news) return null;
  return (
    <div class={`${news.tone} late`} role="alert">
      {news.text}
      <button type="button" onClick={() => setNews(undefined)}>
        Close
      </button>
    </div>
  );
}
