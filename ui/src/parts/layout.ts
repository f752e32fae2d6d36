// How a screen that is built round one picture shares its window. It depends on the window alone, so nothing that
// the controls say can change the picture's size.

export interface Layout {
  /** Whether the controls are beside the picture, and not above and below it. */
  isSideways: boolean;
  /** Whether what is above the picture must share the header's row. */
  isTight: boolean;
  /** Whether the controls must do without their trimmings. */
  isCompact: boolean;
  /** The height that a board is sure of, with its margins. */
  boardHeight: number;
}

const SIDEWAYS = 6 / 5;
/** The most of an upright window that the controls may take from a board. */
const CONTROLS_SHARE = 0.335;
/** What the controls need, in pixels: at the least, with a row above the board, and with all their trimmings. */
const AT_LEAST = 130;
const WITH_A_ROW = 230;
const AT_EASE = 330;
const PANEL_WIDTH = 300;
/** How much wider a board's margins are than they are high. */
const SIDE_MARGINS = 26;

export function layoutOf(width: number, height: number): Layout {
  const boardHeight = Math.floor(
    Math.min(width - SIDE_MARGINS, height * (1 - CONTROLS_SHARE), height - AT_LEAST),
  );
  const isSideways = width >= height * SIDEWAYS && width - PANEL_WIDTH - SIDE_MARGINS >= boardHeight;
  const left = height - boardHeight;
  return {
    isSideways,
    isTight: !isSideways && left < WITH_A_ROW,
    isCompact: !isSideways && left < AT_EASE,
    boardHeight,
  };
}
