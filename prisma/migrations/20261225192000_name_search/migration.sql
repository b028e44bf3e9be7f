CREATE INDEX "games_endedAt_idx" ON "games"("endedAt");

CREATE TABLE "imported_names" (
    "key" TEXT NOT NULL,
    "seats" INTEGER NOT NULL,

    CONSTRAINT "imported_names_pkey" PRIMARY KEY ("key")
);

-- A name in lower case and without accents. lower() alone would depend on the database's locale.
CREATE FUNCTION fold_name(name text) RETURNS text LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
  SELECT replace(replace(replace(replace(translate(
    regexp_replace(lower(normalize(name, NFKD) COLLATE "C"), '[\u0300-\u036f]', '', 'g'),
    'ØøŁłĐđÐðıÆŒÞΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣςΤΥΦΧΨΩАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЈЉЊЋЂЏҐ’',
    'oollddddiæœþαβγδεζηθικλμνξοπρσστυφχψωабвгдежзиклмнопрстуфхцчшщъыьэюяєіјљњћђџґ'''),
    'ß', 'ss'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th')
$$;

-- Every three letters in a row. The pg_trgm extension would do, but an operator may not be allowed to install it.
CREATE FUNCTION name_trigrams(name text) RETURNS text[] LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
  SELECT ARRAY(
    SELECT substr(word, place, 3)
    FROM unnest(string_to_array(public.fold_name(name), ' ')) word, generate_series(1, length(word) - 2) place)
$$;

-- Whether each word of `parts` stands somewhere in the name.
CREATE FUNCTION name_has(name text, parts text) RETURNS boolean LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE AS $$
  SELECT bool_and(strpos(public.fold_name(name), part) > 0) FROM unnest(string_to_array(public.fold_name(parts), ' ')) part
$$;

INSERT INTO imported_names
SELECT key, count(*) FROM games, unnest(ARRAY["whiteKey", "blackKey"]) key WHERE key IS NOT NULL GROUP BY key;

CREATE INDEX "imported_names_trigrams_idx" ON imported_names USING gin (name_trigrams(key));
