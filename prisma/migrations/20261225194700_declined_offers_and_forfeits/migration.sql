ALTER TABLE "game_states" ADD COLUMN "declinedOffer" TEXT CHECK ("declinedOffer" IN ('white', 'black'));

ALTER TABLE "auctions" ADD COLUMN "forfeiterId" INTEGER CHECK ("forfeiterId" IN ("firstId", "secondId"));

UPDATE auctions SET "forfeiterId" = pairings."forfeitedBy"[1]
FROM pairings WHERE pairings.id = auctions.id AND cardinality(pairings."forfeitedBy") > 0;
