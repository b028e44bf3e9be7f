export const script = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;

/** Fails the command if it loads any package but these. */
export const LIGHT_ONLY = script(`
  import { register } from "node:module";
  register(${JSON.stringify(
    script(`export function load(url, context, next) {
      if (/node_modules\\/(?!commander|semver|tsx)/.test(url)) throw new Error("It loads " + url);
      return next(url, context);
    }`),
  )});`);
