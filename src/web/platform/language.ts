import { shell as enShell } from "../../messages/en/app/shell.ts";
import { common as enCommon } from "../../messages/en/common.ts";
import { type Language, languageOf } from "../../messages/language.ts";
import { Phrasebook, type Translate } from "../../messages/phrasebook.ts";
import { shell as plShell } from "../../messages/pl/app/shell.ts";
import { common as plCommon } from "../../messages/pl/common.ts";
import { preference } from "./preferences.ts";
import { useStore } from "./use-store.ts";

export { describeError } from "../../messages/phrasebook.ts";

export const language = preference("language", (stored) => languageOf(String(stored ?? navigator.language)));

/**
 * They start with only the first screen's sentences, and all-sentences.ts adds the rest. React shows every string as
 * text, so facts need no cleaning.
 */
export const phrasebooks: Record<Language, Phrasebook> = {
  en: new Phrasebook("en").add({ common: enCommon, app: enShell }),
  pl: new Phrasebook("pl").add({ common: plCommon, app: plShell }),
};

/** Translates, and draws the component again when the language changes. */
export function useT(): Translate {
  return phrasebooks[useStore(language)].t;
}

/** Translates outside a component. */
export function currentT(): Translate {
  return phrasebooks[language.value].t;
}

/** For dates and numbers: the browser's own variety of the language in use, if it has one. */
export function currentLocale(): string {
  return navigator.languages.find((locale) => locale.startsWith(`${language.value}-`)) ?? language.value;
}
