export { confirmPassword, replacePassword, viewMe } from "./accounts.js";
export { actAs } from "./acting.js";
export { listBlocks, refuseIfBlocked } from "./blocks.js";
export { returnFromLeave, viewLeave } from "./leave.js";
export { hashPassword } from "./passwords.js";
export { playerRoutes } from "./routes.js";
export { BlockedPlayer, Email, Leave, Me, Name, NameParams, NewPassword, Password, Token } from "./schemas.js";
export {
  findPlayer,
  holdPlayers,
  holdSeats,
  lockPlayer,
  nameKey,
  playerNamed,
  type Seat,
  selectSeat,
} from "./store.js";
export { backAt, creditTimer, extendTimer, MOST_TIME, retime, startTimer, type Timer, timeLeft } from "./timer.js";
export { findCaller, listTokens } from "./tokens.js";
