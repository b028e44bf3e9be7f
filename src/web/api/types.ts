import type { components, paths } from "./schema.js";

export type Schemas = components["schemas"];

export type Auction = Schemas["Auction"];
export type Bid = Schemas["Bid"];
export type Challenge = Schemas["Challenge"];
export type Color = Schemas["Color"];
export type Game = Schemas["Game"];
export type GameDetail = Schemas["GameDetail"];
export type Language = Me["language"];
export type LegalMove = Schemas["LegalMove"];
export type Match = Schemas["Match"];
export type Me = Schemas["Me"];
export type Pairing = Schemas["Pairing"];
export type Position = Schemas["Position"];
export type Puzzle = Schemas["Puzzle"];
export type Remark = Schemas["Remark"];
export type ReviewedMove = Schemas["ReviewedMove"];
export type TimeControl = Schemas["TimeControl"];
export type Tournament = Schemas["Tournament"];
export type TournamentDetail = Schemas["TournamentDetail"];
export type Variant = Schemas["Variant"];
export type VariantId = Schemas["VariantId"];

export interface PageOf<Item> {
  items: Item[];
  next: string | null;
}

export type GameQuery = NonNullable<paths["/v1/games"]["get"]["parameters"]["query"]>;
