// Written by scripts/mine-puzzles.ts.

import type { VariantId } from "../rules/index.js";

type Theme = "seam" | "transmitter" | "courtesan" | "transposition" | "setup";

// biome-ignore format: a puzzle to a line
export const PUZZLE_ROWS: readonly (readonly [id: string, variant: VariantId, theme: Theme, fen: string, solution: string])[] = [
  ["cylinder-17970f", "cylinder", "seam", "2r2k2/6R1/p5R1/N5Bp/4P2P/5P2/P4K2/8 w - - 1 49", "Nh7+ Ke8 Re6#"],
  ["cylinder-c11320", "cylinder", "seam", "2r2kr1/1q1p3R/6pb/p2P3p/1pN2P2/BPP3P1/P5QP/R6K w - - 0 28", "Be7+ Ke8 Nd6#"],
  ["cylinder-c0e41b", "cylinder", "seam", "8/2pk4/p2p1p2/P2P1P2/3P2K1/4r3/1p6/8 b - - 3 45", "b1=Q+ Kf4 Qe4#"],
  ["cylinder-db219f", "cylinder", "seam", "8/R2pkp1b/5b2/8/6p1/4P3/3K1P2/1r6 b - - 7 44", "Bg7+ Ra5 Bxa5#"],
  ["cylinder-92059f", "cylinder", "seam", "1Q6/P2p4/4p1kP/5r2/2N4K/4P3/8/8 w - - 1 63", "a8=Q+ Kf6 Qbf8#"],
  ["cylinder-19455f", "cylinder", "seam", "4r3/3pkp1R/4p3/5qP1/3Q4/P7/P2P1P2/4K2R w K - 7 32", "Rxd7+ Kf8 Qg7#"],
  ["cylinder-6279cf", "cylinder", "seam", "4kbr1/1p3p2/5pp1/2pp4/3r3p/1p6/3RPPq1/Q3K3 b - - 3 29", "Bxd2+ Kd1 Qc2#"],
  ["cylinder-bf49e4", "cylinder", "seam", "4k3/p2p1b2/5B2/4p3/2p5/2q1P3/4PP2/5KR1 b - - 1 26", "Ba4+ Rg2 Qa1#"],
  ["cylinder-340e5b", "cylinder", "seam", "8/b1kb3Q/8/3p2P1/q1p1p3/B1P1P3/7K/8 b - - 2 40", "Qg2+ Ka1 Qa2#"],
  ["cylinder-16f793", "cylinder", "seam", "2b1k3/p2p3p/P4R2/2pBp2P/1q4P1/1P4P1/3PP3/n2K4 b - - 0 36", "Qg1+ Rf1 Qxf1#"],
  ["cylinder-8fea26", "cylinder", "seam", "7Q/4pk2/1p3p2/1B4qP/P1Pp4/8/4PP1P/4K1R1 w - - 7 30", "Bg8+ Qxg8 Qxg8#"],
  ["cylinder-9bb743", "cylinder", "seam", "k1r5/5R2/1p1b3P/1P6/8/PKB3P1/8/8 w - - 1 59", "h7+ Kb8 Bh6#"],
  ["cylinder-7aaf3a", "cylinder", "seam", "3k4/3pp3/5p2/1pp4p/1pq5/5p1b/3P4/3K2R1 b - - 1 39", "Ba4+ Ke1 Qe2#"],
  ["cylinder-2135a3", "cylinder", "seam", "7R/5p2/4p1pN/3p3k/8/1r2P1P1/3PK3/Q7 w - - 8 37", "Qa4+ Kg5 Qh4#"],
  ["cylinder-e8a83b", "cylinder", "seam", "8/r4p1k/p1Q2bp1/1p5p/4p3/P2qP1P1/5P1P/4K3 b - - 3 35", "Bg7+ Qc3 Bxc3#"],
  ["cylinder-c73464", "cylinder", "seam", "r2q3k/p4p1p/b1p1rp1b/8/6pP/2P1Q1P1/P1P2P2/3RK2R b K - 1 22", "Bxc3+ Rd2 Qxd2#"],
  ["cylinder-1e2b61", "cylinder", "seam", "4k3/1q1p4/3p1Kp1/p2p1pn1/Ppr5/4P1P1/2r2P2/6R1 b - - 1 46", "Nxa4 Rg2 Qf7#"],
  ["cylinder-b6ff8f", "cylinder", "seam", "8/8/5p2/1p1P2n1/kbp1P3/8/5K2/4r3 b - - 0 43", "Kh3 e5 Ba5#"],
  ["cylinder-c40985", "cylinder", "seam", "2r1k3/3ppp2/6p1/b5P1/5P2/4P3/r2P3R/3K4 b - - 6 48", "Rxh2 d3 Rd2#"],
  ["cylinder-003891", "cylinder", "seam", "3r1r2/k4p2/2Q5/3p1P2/1R6/1P2P3/P1PP4/R1K5 w - - 1 34", "Rh1 Rd7 Qa4#"],
  ["cylinder-81c5af", "cylinder", "seam", "8/2pk2b1/8/5p1b/p4P2/P2p4/8/1K6 b - - 1 48", "Bg4+ Kc1 d2+ Kc2 d1=Q#"],
  ["cylinder-cc34dd", "cylinder", "seam", "8/6Q1/2b5/4p3/2P4P/1P1k4/3P1Kp1/8 w - - 7 59", "Qc3+ Ke4 Qf3+ Kd4 Qe3#"],
  ["cylinder-7423c3", "cylinder", "seam", "1n6/4p1k1/p4ppb/7p/2pQ3P/5P2/P3PPB1/1R3K2 w - - 10 39", "Rb7+ Ba7 Rxe7+ Kg8 Qd8#"],
  ["cylinder-c76fa6", "cylinder", "seam", "2bqk2r/1pbpp2n/8/4N2P/3P3P/6P1/4P3/rN1QKB1R w Kk - 0 17", "h6+ Ra4 Qxa4+ Kf8 Qf7#"],
  ["cylinder-3718dc", "cylinder", "seam", "7r/n1k4p/3R4/5p2/2P2P2/1P2P2Q/1q6/5K2 w - - 1 28", "Qd7+ Kb8 Rb6+ Ka8 Qb7#"],
  ["cylinder-bef802", "cylinder", "seam", "3kr1r1/1pq3P1/p4n1p/2pb3p/7P/PP1B4/3P1P2/R2Q1KR1 b - - 1 28", "Qd7+ a4 Qh3+ Rg2 Qxg2#"],
  ["cylinder-0515b6", "cylinder", "seam", "B7/4bk2/4p3/7p/6r1/4pK2/2n5/1r6 b - - 1 40", "Rb3+ Ke2 Nd4+ Ke1 Rg1#"],
  ["cylinder-135503", "cylinder", "seam", "r1b1k3/1ppp1p2/p3p3/4q3/4N3/b2PPBp1/P1P2P1r/1R2QRK1 b q - 3 19", "Rxf2+ Kh1 g2+ Bxg2 Qh2#"],
  ["cylinder-33c105", "cylinder", "seam", "7R/1ppk1r2/2n2n2/3p4/3P4/2P1q3/rP2P3/3KQ3 b - - 0 26", "Qb3+ Kd2 Rxb2+ Kc1 Qc2#"],
  ["cylinder-aa0eb8", "cylinder", "seam", "r1b1k3/pP1nq3/P2pp1r1/B1p2pN1/2PbP3/2NPnPP1/8/R3KB1R w q - 0 26", "bxa8=Q+ Rg8 Qxg8+ Qf8 Qxf8#"],
];
