export { createAccounts } from "./accounts/routes.js";
export { audit, describeScope } from "./audit/audit.js";
export { backup } from "./backup/backup.js";
export { restore } from "./backup/restore.js";
