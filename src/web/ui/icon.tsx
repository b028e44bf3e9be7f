import type { VNode } from "preact";

const PATHS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  flip: "M8 20V4L4 8m12-4v16l4-4",
  turnLeft: "M3 6c0-4 18-4 18 0S3 10 3 6v12c0 4 18 4 18 0V6M16 15H8m3-3-3 3 3 3",
  turnRight: "M3 6c0-4 18-4 18 0S3 10 3 6v12c0 4 18 4 18 0V6M8 15h8m-3-3 3 3-3 3",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5Z",
  computer: "M6 6h12v12H6ZM10 10h4v4h-4ZM9 3v3m6-3v3M9 18v3m6-3v3M3 9h3m-3 6h3m12-6h3m-3 6h3",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onClick(): void;
}

/** It stays focusable when disabled, so that stepping to the end of a game does not lose the keyboard's place. */
export function Tool({ icon, label, disabled, onClick }: ToolProps): VNode {
  const act = disabled ? undefined : onClick;
  return (
    <button type="button" class="tool" aria-label={label} title={label} aria-disabled={disabled} onClick={act}>
      <Icon name={icon} />
    </button>
  );
}
