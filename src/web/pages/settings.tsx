import type { VNode } from "preact";
import { api, ask } from "../api/client.js";
import { Blocks } from "../settings/blocks.js";
import { Leave } from "../settings/leave.js";
import { Mail } from "../settings/mail.js";
import { Profile, YourData } from "../settings/profile.js";
import { Tokens } from "../settings/tokens.js";
import { Webhooks } from "../settings/webhooks.js";
import { useSession } from "../shell/session.js";
import { Rulings } from "../tournament/rulings.js";
import { Action } from "../ui/action.js";
import { PlayersPage } from "../ui/page.js";

export function SettingsPage(): VNode {
  const { me } = useSession();
  return (
    <PlayersPage title="Settings" width="medium" actions={<Action run={signOut}>Sign out</Action>}>
      {me && (
        <>
          <Rulings of="me" />
          <Leave />
          <Profile me={me} />
          <Mail />
          <Blocks />
          <Tokens me={me} />
          <Webhooks />
          <YourData me={me} />
        </>
      )}
    </PlayersPage>
  );
}

/** The page is loaded afresh, so that nothing of the player's stays in it. */
async function signOut(): Promise<void> {
  await ask(api.DELETE("/v1/session"));
  location.assign("/");
}
