import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "./announcement.js";
import { absorbSecondClick, absorbSecondClickIn } from "./double-click.js";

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

export function Problem({ error }: { error: Error | null | undefined }): VNode | null {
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
  const act = (): void => void attempt.run(run);
  function onClick(event: MouseEvent): void {
    absorbSecondClick(event);
    if (!confirm) act();
    else if (!attempt.busy) setAsking(true);
  }
  // A button that changes its words is another button, which a second Enter does not reach.
  const meaning = typeof children === "string" ? children : undefined;
  return (
    <>
      <button key={meaning} type="button" class={tone} aria-label={label} aria-busy={attempt.busy} onClick={onClick}>
        {children}
      </button>
      {asking && confirm && (
        <Question text={confirm} onAgree={act} onClose={() => setAsking(false)}>
          {children}
        </Question>
      )}
      <Problem error={attempt.error} />
    </>
  );
}

interface QuestionProps {
  text: string;
  onAgree(): void;
  /** Called whichever the answer is. */
  onClose(): void;
  /** The words of the button that agrees. */
  children: ComponentChildren;
}

/** The focus starts on "Go back", so that one Enter too many does no harm. */
export function Question({ text, onAgree, onClose, children }: QuestionProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!dialog.current) return;
    dialog.current.showModal();
    absorbSecondClickIn(dialog.current);
  }, []);
  function agree(event: MouseEvent): void {
    absorbSecondClick(event);
    dialog.current?.close();
    onAgree();
  }
  return (
    <dialog ref={dialog} class="card" aria-label={text} onClose={onClose}>
      <p>{text}</p>
      <div class="row">
        <button type="button" onClick={() => dialog.current?.close()}>
          Go back
        </button>
        <button type="button" class="danger" onClick={agree}>
          {children}
        </button>
      </div>
    </dialog>
  );
}
