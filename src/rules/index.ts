// The rules of every variant, as pure functions. This module imports nothing and uses no Node API.

export {
  claimableDraw,
  ending,
  hasMatingMaterial,
  isIrreversible,
  searchDeadPosition,
  searchMate,
  searchTimeout,
  timeoutResult,
} from "./endings.js";
export type { MateVerdict, Search } from "./helpmate.js";
export { makeFen, parseFen, repetitionKey, searchKey } from "./notation/fen.js";
export { type Language, languages } from "./notation/languages.js";
export { findMove, type MoveOptions, type MoveRefusal, parseMove } from "./notation/read-move.js";
export { offersDraw, usesPForPiece } from "./notation/scoresheet.js";
export { describeMove, listMoves } from "./notation/write-move.js";
export { inCheck, legalMoves, moveNumber, opposite, perft, play, tempiLeft } from "./position.js";
export { drawSetup, parseSetup, type Setup, setupFen, setupOf } from "./setups.js";
export type {
  Color,
  GameResult,
  Move,
  MoveText,
  Position,
  Remark,
  Result,
  SquareName,
  Variant,
  VariantId,
} from "./types.js";
export { variantIds } from "./types.js";
export { variants } from "./variants/index.js";
export { MAX_TEMPI } from "./variants/transcendental/opening.js";
export {
  boardView,
  isOrthodoxMove,
  type MoveParts,
  moveParts,
  moveRemark,
  moveSquares,
  positionRemarks,
} from "./view.js";
