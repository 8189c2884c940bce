import clsx from "clsx";
import { Brain, Check, Delete, Ellipsis, Eraser, Undo2, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { BLANK } from "../../../words/rules/tiles.ts";
import { useT } from "../../platform/language.ts";
import { Button } from "../../ui/button.tsx";
import { NumberField, TextField } from "../../ui/fields.tsx";
import { Page } from "../../ui/page.tsx";
import { BoardGrid } from "../board/board-grid.tsx";
import { useComputer } from "../computer/computer.ts";
import { useLists } from "../lists/catalogue.ts";
import { ListField } from "../lists/list-field.tsx";
import { WithMeanings } from "../lists/meanings.tsx";
import boardStyles from "../table/board-and-rack.module.css";
import { TableLayout } from "../table/layout.tsx";
import panels from "../table/panels.module.css";
import { TileButtons } from "../table/tile-buttons.tsx";
import { PanelText, TurnPanel } from "../table/turn-panel.tsx";
import styles from "./analysis.module.css";
import { AnalysisSummary } from "./analysis-summary.tsx";
import { BestMoves } from "./best-moves.tsx";
import { EditedPosition } from "./edited-position.ts";
import { PositionMenu } from "./position-menu.tsx";
import { useAdvice } from "./use-advice.ts";
import { type PositionEditor, usePositionEditor } from "./use-position-editor.ts";
import { useTyping } from "./use-typing.ts";

const SCORES = { min: -9999, max: 999_999_999 } as const;

/** A board on which to enter a position from a real game, and see its best moves. */
export function AnalysisScreen(): ReactNode {
  const t = useT();
  const lists = useLists();
  const editor = usePositionEditor();
  const { position, change, undo } = editor;
  const { rules, lexicon, start } = position;
  const computer = useComputer(rules.tiles, lexicon);
  const advice = useAdvice(position, computer);
  const typing = useTyping(editor, advice.hide);
  const [hasMenu, setMenu] = useState(false);
  const { shown, ranking, search } = advice;
  const play = shown?.play;
  const palette = [...rules.tiles.letters, ...(rules.blanks ? [BLANK] : [])];

  const buttons = (
    <>
      {shown ? (
        <Button icon={X} iconOnly onClick={advice.hide}>
          {t("wordsApp.analysis.hide")}
        </Button>
      ) : (
        <Button icon={Delete} iconOnly repeatable onClick={typing.erase}>
          {t("wordsApp.analysis.erase")}
        </Button>
      )}
      <Button icon={Undo2} iconOnly repeatable disabled={!undo} onClick={undo}>
        {t("app.undo")}
      </Button>
      <Button icon={Brain} disabled={!ranking.value} onClick={() => advice.ask(!search.isRunning)}>
        {t(search.isRunning ? "wordsApp.stop" : "wordsApp.analysis.think")}
      </Button>
      <Button icon={Ellipsis} iconOnly onClick={() => setMenu(true)}>
        {t("wordsTable.game.more")}
      </Button>
    </>
  );

  return (
    <Page title={t("wordsApp.analysis.title")} hideTitle>
      <WithMeanings letters={rules.tiles.letters} list={lexicon}>
        <TableLayout
          layout={rules.layout}
          top={<PositionFields {...editor} />}
          board={
            <div className={clsx("felt", boardStyles.boardAndRack)}>
              <BoardGrid
                rules={rules}
                board={play ? start.board.with(play.tiles) : start.board}
                marked={play?.tiles}
                scored={play}
                controls={typing}
              />
            </div>
          }
          turn={
            <TurnPanel label={t("wordsApp.analysis.letters")} className={styles.turn} buttons={buttons}>
              <PanelText>
                <AnalysisSummary {...{ editor, advice, computer }} />
              </PanelText>
              {shown && (
                <Button variant="primary" icon={Check} onClick={() => change((position) => position.after(shown))}>
                  {t("wordsApp.analysis.apply")}
                </Button>
              )}
              {!shown && !search.isRunning && (
                <div className={styles.palette}>
                  <TileButtons
                    rules={{ ...rules, letterValues: false }}
                    tiles={palette}
                    chosen={typing.isBlank ? [palette.length - 1] : undefined}
                    onPress={(place) => typing.onLetter(palette[place])}
                  />
                </div>
              )}
            </TurnPanel>
          }
        >
          <BestMoves advice={advice} />
          <div className={clsx(panels.panel, styles.tools)}>
            <ListField
              lists={lists}
              tiles={rules.tiles}
              value={lexicon}
              onChange={(lexicon) => change((position) => position.withRules(rules, lexicon))}
            />
            <Button icon={Eraser} onClick={() => change(() => new EditedPosition(rules, lexicon))}>
              {t("wordsApp.analysis.clear")}
            </Button>
          </div>
        </TableLayout>
      </WithMeanings>
      {hasMenu && <PositionMenu {...editor} onClose={() => setMenu(false)} />}
    </Page>
  );
}

function PositionFields({ position: { start }, change }: PositionEditor): ReactNode {
  const t = useT();
  // A dead key's accent is no tile, and must stay in the field until it has its letter.
  const [composing, setComposing] = useState<string>();
  const labelOf = (seat: number): string => {
    if (seat === 0) return t("wordsApp.analysis.mine");
    return t("wordsApp.analysis.theirs") + (start.scores.length > 2 ? ` ${seat}` : "");
  };
  const type = (text: string): void => void change((position) => position.withRack(text));

  return (
    <div className={clsx(panels.panel, styles.fields)}>
      <TextField
        label={t("wordsApp.analysis.rack")}
        placeholder="AEINRS?"
        value={composing ?? start.racks[0]}
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        onCompositionStart={({ currentTarget }) => setComposing(currentTarget.value)}
        onCompositionEnd={({ currentTarget }) => {
          setComposing(undefined);
          type(currentTarget.value);
        }}
        onChange={composing === undefined ? type : setComposing}
      />
      {[...start.scores.keys()].map((seat) => (
        <NumberField
          key={seat}
          label={labelOf(seat)}
          {...SCORES}
          value={start.scores[seat]}
          onChange={(score) => change((position) => position.withScore(seat, score))}
        />
      ))}
    </div>
  );
}
