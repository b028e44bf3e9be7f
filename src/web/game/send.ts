import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import type { paths } from "../api/schema.js";
import type { Game } from "../api/types.js";
import { announce } from "../ui/announcement.js";

type MoveRequest = paths["/v1/games/{id}/moves"]["post"]["requestBody"]["content"]["application/json"];

/** Returns how to send the game's next move. */
export function useSendMove({ id, ply }: Game): (request: MoveRequest) => Promise<void> {
  return async (request) => {
    const body = { ...request, ply: ply + 1 };
    const { endedLeave } = await change(api.POST("/v1/games/{id}/moves", { ...byId(id), body }));
    if (endedLeave) announce("Your move has ended your leave. All your clocks run again.", "notice");
  };
}
