// Accounts: signing in and recovery, tokens, leave and blocks.
import type { Feature } from "../platform/index.js";
import { playerData } from "./closing.js";
import { playerRoutes } from "./routes.js";

export { confirmPassword } from "./accounts.js";
export { actAs } from "./acting.js";
export { blockedBy, refuseIfBlocked } from "./blocks.js";
export { botNames } from "./bots.js";
export { findDueClosures, noteErased, shutAccount } from "./closing.js";
export { computerCaller, computerLevel, computerName, findComputerIds } from "./computers.js";
export { endOf, endSpecialLeave, grantLeave, returnFromLeave } from "./leave.js";
export { findMemberIds } from "./members.js";
export { hashPassword } from "./passwords.js";
export { reclaimAccount, replacePassword, requestReset } from "./recovery.js";
export {
  BlockedPlayer,
  Email,
  Leave,
  LeaveRequest,
  Me,
  Name,
  NameParams,
  NewPassword,
  Password,
  TimeOrDate,
  Token,
} from "./schemas.js";
export {
  clearDisplayName,
  clearName,
  findMailReaders,
  findPlayer,
  findPlayerIdsByPart,
  holdPlayers,
  holdSeats,
  lockPlayer,
  nameKey,
  playerNamed,
  readPlayer,
  type Seat,
  selectSeat,
  setEmailConfirmed,
  setMutedMail,
  setSuspension,
} from "./store.js";
export { backAt, creditTimer, extendTimer, MOST_TIME, retime, startTimer, type Timer, timeLeft } from "./timer.js";
export { findCaller, findRevoked, lockCaller, signInForOneCall, tokenlessCaller } from "./tokens.js";

export const players: Feature = { routes: playerRoutes, personalData: playerData };
