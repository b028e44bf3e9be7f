/** What a sentence for a person must not hold. It belongs in the refusal's hint. */
const JARGON = {
  "a route": /\/v1\b|\/docs\b|\b(GET|POST|PUT|PATCH|DELETE)\b/,
  "an ISO duration": /\bP(\d+[WD]|T\d+[HMS])\w*/,
  "an ISO time": /\d-\d\dT\d\d:/,
  "a camelCase name": /\b[a-z]{2,}[A-Z][a-z]\w*/,
  "a setting": /\b[A-Z]{2,}_[A-Z_]+\b/,
  code: /`|\{"/,
};

export function jargonIn(sentence: string) {
  // An id is random, and can look like any of them.
  const words = sentence.replace(/\b[A-Za-z\d]{16}\b/g, "");
  return Object.entries(JARGON).flatMap(([kind, pattern]) => (pattern.test(words) ? `${kind} in: ${sentence}` : []));
}

/** Of a problem as it was answered. */
export function jargonInProblem({ message, errors = [] }: { message: string; errors?: { message: string }[] }) {
  if (!message) return ["no message"];
  return [message, ...errors.map((error) => error.message)].flatMap(jargonIn);
}
