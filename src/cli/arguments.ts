import { InvalidArgumentError } from "commander";

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** In any case, and by any start that only one of the words has. */
export function oneOf(...words: string[]): (text: string) => string {
  return (text) => {
    const [word, ...others] = words.filter((word) => word.startsWith(text.toLowerCase()));
    if (word && others.length === 0) return word;
    throw new InvalidArgumentError(`Give one of ${words.join(", ")}.`);
  };
}
