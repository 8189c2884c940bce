import type { WordsFault } from "../../words/errors.ts";
import type { Sentences } from "../catalogue.ts";

export const words = {
  errors: {
    "no-new-tile": "A play must add at least one tile to the board.",
    "not-a-letter": "“{{letter}}” is not a letter of this tile set.",
    "no-such-square": "There is no square {{square}}: the board runs from A1 to {{last}}.",
    "off-board": "“{{word}}” leaves the board after {{square}}: {{count}} letters do not fit.",
    "off-board_one": "“{{word}}” leaves the board after {{square}}: its last letter does not fit.",
    "on-hole": "{{square}} is a hole in the board, and no tile can lie there.",
    "square-taken": "There is already a tile on {{square}}.",
    "square-clash": "{{square}} holds {{there}}, and the word needs {{letter}} there.",
    "dot-on-empty": "A dot stands for a letter on the board, but {{square}} is empty.",
    "not-in-line": "The tiles must lie in one row or one column.",
    gap: "The tiles leave a gap at {{square}}.",
    "start-uncovered": "The first word must cover {{square}}.",
    "not-connected": "The word does not connect to any tile on the board.",
    "word-too-short": "A word needs at least two letters.",
    "tiles-missing": "The rack lacks these tiles: {{letters}}.",
    "tiles-missing_one": "The rack lacks this tile: {{letters}}.",
    "too-few-blanks": "The rack lacks {{letters}}, and its blanks can stand for only {{held}} of them.",
    "blanks-missing":
      "In a word of mixed case, the small letters ({{letters}}) are blanks, and the rack has {{held}}. Type the word in one case to have blanks placed for you.",
    "blank-unnamed": "A blank needs a letter: say which one it stands for.",
    "unknown-words": "These words are not in the word list: {{words}}.",
    "unknown-words_one": "{{words}} is not in the word list.",

    "game-over": "The game is over.",
    "not-a-move":
      'This is not a move. A move is an object such as {kind: "pass"} or {kind: "play", tiles: [{row, column, letter}]}.',
    "no-such-seat": "There is no such player in the game.",
    "exchange-nothing": "Choose at least one tile to exchange.",
    "exchange-all-only": "Under these rules an exchange is of the whole rack.",
    "exchange-bag-low": "An exchange needs at least {{min}} tiles in the bag, and it holds {{left}}.",
    "exchange-limit": "You have no exchanges left: the limit is {{limit}} for each player.",
    "challenges-off": "There are no challenges in this game.",
    "nothing-to-challenge": "There is nothing to challenge: a play can be challenged once, straight after it is made.",
    "no-lexicon": "A challenge needs a word list, and this game has none.",
    "last-play-waits": "The last play went out. Challenge it, or pass to accept it and end the game.",
    "undo-off": "Undo and redo are off in this game.",
    "saving-off": "Saving is off in this game.",

    "seat-count": "A game has from 1 to {{max}} players, not {{seats}}.",
    "too-few-tiles": "The set has too few tiles to fill the racks: {{tiles}}, where {{needed}} are needed.",
    "too-many-tiles": "There are more “{{letter}}” tiles than the set holds.",
    "rack-too-long": "A rack holds at most {{max}} tiles, and one here has {{count}}.",
    "position-over": "A player has no tiles and the bag is empty, so this game is already over.",
    "board-size": "Each side of a board has from {{min}} to {{max}} squares, and this one is {{width}}×{{height}}.",
    "board-ragged":
      "Row {{row}} of the board has length {{length}}, and the first row has {{width}}. Every square needs a symbol: a plain one is a dot.",
    "board-symbol": "Row {{row}} of the board has “{{symbol}}”. A square is one of: . d t q D T Q # 1 2 3 5",
    "board-start": "No word can start on {{square}}: it is a hole, off the board or cut off. Name another start.",
    "tile-letter": "“{{letter}}” cannot be a tile: it must be one letter that has a capital and a small form.",
    "tile-repeated": "The tile “{{letter}}” is listed twice.",
    "tile-figures":
      "The tile “{{letter}}” needs a count from 0 to {{tiles}} and points from 0 to {{points}}. A blank is worth 0.",
    "tile-set-size": "A set needs at least one lettered tile, and has at most {{letters}} letters and {{tiles}} tiles.",
  } satisfies Sentences<WordsFault>,
};
