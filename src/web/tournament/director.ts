import { useGet } from "../api/load.js";
import { useSession } from "../shell/session.js";

/** Whether the reader directs this tournament. His own events are a far shorter read than a large one's crosstable. */
export function useDirects(tournamentId: string | null): boolean {
  const { me, operator } = useSession();
  const organiser = me?.name;
  const enabled = organiser !== undefined && tournamentId !== null;
  const { data } = useGet(
    "/v1/tournaments",
    { params: { query: { organiser, limit: 200 } } },
    { pace: "never", enabled },
  );
  return operator || (enabled && (data?.items.some(({ id }) => id === tournamentId) ?? false));
}
