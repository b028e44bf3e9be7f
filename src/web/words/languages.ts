import type { Language } from "../api/types.js";

/** With the letters of the king, queen, rook, bishop and knight. */
export const LANGUAGES: Record<Language, { name: string; letters: string }> = {
  en: { name: "English", letters: "K Q R B N" },
  nl: { name: "Dutch", letters: "K D T L P" },
  fr: { name: "French", letters: "R D T F C" },
  de: { name: "German", letters: "K D T L S" },
  it: { name: "Italian", letters: "R D T A C" },
  pt: { name: "Portuguese", letters: "R D T B C" },
  es: { name: "Spanish", letters: "R D T A C" },
};

export const LANGUAGE_OPTIONS = Object.entries(LANGUAGES).map(
  ([code, { name, letters }]) => [code, `${name}: ${letters}`] as const,
);
