import { useEffect, useState } from "preact/hooks";
import { SECOND } from "../words/time.js";

/** Words that depend on the time. They are drawn again whenever they change, so that a tab left open stays right. */
export function useTicking(describe: (now: number) => string): string {
  const text = describe(Date.now());
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => describe(Date.now()) !== text && redraw(Date.now()), SECOND);
    return () => clearInterval(timer);
  });
  return text;
}
