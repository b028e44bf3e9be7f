import { BISHOP, KING, type Kind, KNIGHT, kindToLetter, NO_KIND, PAWN, QUEEN, ROOK } from "../board.js";
import type { Rules } from "../state.js";
import type { Travel } from "./pattern.js";

export const languages = ["en", "de", "fr", "es", "it", "nl", "pt"] as const;
/** Whose piece letters a move is written in. */
export type Language = (typeof languages)[number];

const KINDS = [KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN];

/**
 * The letters of `KINDS`, from section 17 of the PGN standard. Its pawn letters for German and Dutch are left out:
 * nobody writes them, and an English Bc4 must not move a German's pawn.
 */
const LANGUAGES: Record<Language, { name: string; letters: string }> = {
  en: { name: "English", letters: "KQRBNP" },
  de: { name: "German", letters: "KDTLS" },
  fr: { name: "French", letters: "RDTFCP" },
  es: { name: "Spanish", letters: "RDTACP" },
  it: { name: "Italian", letters: "RDTACP" },
  nl: { name: "Dutch", letters: "KDTLP" },
  pt: { name: "Portuguese", letters: "RDTBCP" },
};

export function languageName(language: Language): string {
  return LANGUAGES[language].name;
}

/** A variant with pieces of its own has its own letters, which no language changes. */
export function isTranslated(rules: Rules): boolean {
  return rules.kinds.every((kind) => KINDS.includes(kind));
}

/** The letters of one variant in one language. */
export class Alphabet {
  /** In upper case, the king's first. */
  readonly letters: readonly string[];
  /** What texts have been read as. */
  readonly travels = new Map<string, Travel>();
  private readonly kindsByCode = new Uint8Array(128);

  constructor(
    readonly rules: Rules,
    readonly language: Language,
  ) {
    const kinds = language === "en" ? rules.kinds : KINDS;
    this.letters = language === "en" ? kinds.map(kindToLetter) : [...LANGUAGES[language].letters];
    for (const [index, letter] of this.letters.entries()) {
      for (const each of [letter, letter.toLowerCase()]) this.kindsByCode[each.charCodeAt(0)] = kinds[index] as Kind;
    }
  }

  /** `NO_KIND` for no letter, and undefined for one that is not of this alphabet. Either case will do. */
  kind(letter: string | undefined): Kind | undefined {
    return letter === undefined ? NO_KIND : this.kindsByCode[letter.charCodeAt(0)] || undefined;
  }
}

const ALPHABETS = new Map<Rules, Record<Language, Alphabet>>();

export function findAlphabet(rules: Rules, language: Language): Alphabet {
  let alphabets = ALPHABETS.get(rules);
  if (!alphabets) {
    const entries = languages.map((each) => [each, new Alphabet(rules, isTranslated(rules) ? each : "en")]);
    alphabets = Object.fromEntries(entries) as Record<Language, Alphabet>;
    ALPHABETS.set(rules, alphabets);
  }
  return alphabets[language];
}

const LETTER_IN_SAN = /[KQRBN](?=[a-h]?[1-8]?[-x]?[a-h][1-8])|(?<==)[QRBN]/g;

/** Rewrites the English SAN in a sentence, so that a player can send back the move that it suggests. */
export function translateMoves(sentence: string, language: Language): string {
  const { letters } = LANGUAGES[language];
  return sentence.replace(LETTER_IN_SAN, (letter) => letters.charAt(LANGUAGES.en.letters.indexOf(letter)));
}
