export { type Cell, type DiagramOptions, layOut } from "./layout.js";
export { element, escapeXml } from "./markup.js";
export { diagramRoutes } from "./routes.js";
export { boardText } from "./text.js";
export { caption, lastMovePhrase, listChakras, SEAM_PHRASE, SIDE_NAMES } from "./words.js";
