import { type ReactNode, useState } from "react";
import { NO_LIST } from "../../../words/lexicon/known-lists.ts";
import type { TileSet } from "../../../words/rules/tile-set.ts";
import { useT } from "../../platform/language.ts";
import { SelectField } from "../../ui/fields.tsx";
import { nextPlan } from "../setup/plan.ts";
import { chooseList, describeList, describeStandIn, isComplete, type List, listOptions } from "./catalogue.ts";

/** For a screen that has no game: the list of this name or, until one is chosen, the one that the next game would use. */
export function useChosenList(lists: readonly List[], name?: string): List {
  const [{ settings }] = useState(nextPlan);
  return chooseList(lists, settings.rules.tiles.letters, name || settings.lexicon) ?? lists[0];
}

interface ListFieldProps {
  readonly lists: readonly List[];
  readonly tiles: TileSet;
  /** The list that the player chose, or that a record names. It need not be here. */
  readonly value?: string;
  onChange(name: string): void;
}

/** Names the list in use and offers the others. It says so if that is not the one asked for, or not the tiles' own. */
export function ListField({ lists, tiles, value, onChange }: ListFieldProps): ReactNode {
  const t = useT();
  const used = chooseList(lists, tiles.letters, value)?.name;
  const usual = chooseList(lists, tiles.letters)?.name;
  const remark = (): string | undefined => {
    if (!isComplete(lists)) return undefined;
    if (!used) return t("wordsApp.setup.noList");
    if (value && ![used, NO_LIST].includes(value.toLowerCase())) return describeStandIn(t, value, used);
    return usual && usual !== used ? t("wordsApp.lists.usual", { name: describeList(t, usual) }) : undefined;
  };
  return (
    <SelectField
      label={t("wordGame.settings.lexicon")}
      hint={remark()}
      value={used ?? ""}
      options={[...(used ? [] : [{ value: "", label: "–" }]), ...listOptions(t, lists)]}
      onChange={onChange}
    />
  );
}
