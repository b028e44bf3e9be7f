import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "./announcement.js";

export interface Attempt {
  busy: boolean;
  error: Error | undefined;
  /** Runs one piece of work at a time, so that a double click acts once. It keeps what the work throws. */
  run(work: () => unknown): Promise<void>;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  const running = useRef(false);
  const gone = useRef(false);
  useLayoutEffect(
    () => () => {
      gone.current = true;
    },
    [],
  );
  async function run(work: () => unknown): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error: error as Error });
      // By then the page has been drawn again, perhaps without this control.
      setTimeout(() => gone.current && announce((error as Error).message, "problem"));
    } finally {
      running.current = false;
    }
  }
  return { busy: state.busy, error: state.error, run };
}

export function Problem({ error }: { error: Error | undefined }): VNode | null {
  if (!error) return null;
  return (
    <p class="problem" role="alert">
      {error.message}
    </p>
  );
}

interface ActionProps {
  run(): unknown;
  tone?: "primary" | "danger" | "quiet";
  /** A question to ask first, for what cannot be undone. */
  confirm?: string;
  label?: string;
  children: ComponentChildren;
}

/** A button that asks the server for something, and shows its refusal. */
export function Action({ run, tone, confirm, label, children }: ActionProps): VNode {
  const attempt = useAttempt();
  const [asking, setAsking] = useState(false);
  function act(): void {
    setAsking(false);
    void attempt.run(run);
  }
  const onClick = confirm ? (): void => setAsking(true) : act;
  return (
    <>
      <button type="button" class={tone} aria-label={label} aria-busy={attempt.busy} onClick={onClick}>
        {children}
      </button>
      {asking && (
        <Question text={confirm ?? ""} onClose={() => setAsking(false)}>
          <button type="button" class="danger" onClick={act}>
            {children}
          </button>
        </Question>
      )}
      <Problem error={attempt.error} />
    </>
  );
}

function Question({ text, onClose, children }: { text: string; onClose(): void; children: VNode }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" aria-label={text} onClose={onClose}>
      <p>{text}</p>
      <div class="row">
        <button type="button" onClick={() => dialog.current?.close()}>
          Go back
        </button>
        {children}
      </div>
    </dialog>
  );
}
