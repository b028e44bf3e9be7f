import type { VNode } from "preact";
import type { Color, GameDetail } from "../api/types.js";
import { useSession } from "../shell/session.js";
import { dateAndTime } from "../words/time.js";

const LEAVES_SHOWN = 3;

/** For a player on leave, before he does what ends it, such as "Sending a move". */
export function LeaveWarning({ act }: { act: string }): VNode | null {
  const until = useSession().me?.onLeaveUntil;
  if (!until) return null;
  return (
    <p class="notice">
      You are on leave until {dateAndTime(until)}. {act} ends your leave, and all your clocks run again.
    </p>
  );
}

export function BookedLeave({ game, color }: { game: GameDetail; color: Color }): VNode | null {
  const booked = game.bookedLeave?.[color] ?? [];
  if (booked.length === 0) return null;
  const spans = booked
    .slice(0, LEAVES_SHOWN)
    .map(({ startsAt, endsAt }) => `from ${dateAndTime(startsAt)} until ${dateAndTime(endsAt)}`);
  if (booked.length > LEAVES_SHOWN) spans.push("and more after that");
  return <small>{`${game[color]} has booked leave ${spans.join("; ")}.`}</small>;
}
