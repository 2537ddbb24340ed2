// Shares the panel out between the grid and all else. The grid comes first, and the rest goes where there is room.

/**
 * Where the modes and the pad are: in rows below the grid, in one or two columns at its side, in a side panel, or at
 * the foot of an upright touch screen.
 */
type Arrangement = "below" | "rail" | "rails" | "beside" | "upright";

/** Of the panel's shorter side, the least that the grid of a game takes. */
const GRID_SHARE = 0.853;
/** In pixels. The names of the rows and the columns have the gutter. */
const [GUTTER, GAP] = [16, 4];
const [HEADER, PAD, MODES, BAR, WORDS, SETTERS_DECK] = [26, 40, 42, 26, 74, 84];
/** The header, the pad and the bar with their gaps, at their smallest. */
const TIGHTEST_ROWS = 80;
const [NARROWEST_RAIL, RAIL, SIDE_PANEL, SETTERS_SIDE_PANEL] = [28, 46, 230, 330];
/** For fingers: the header, the bar and the modes with their gaps; a row of the pad; what a setter has in its place. */
const [TOUCH_ROWS, TOUCH_PAD, TOUCH_SETTERS_DECK, TOUCH_WORDS] = [144, 54, 130, 40];
const SMALLEST_STAGE = 170;
/** Of the height, the most that the words get at the cost of the grid. */
const EXPANDED_SHARE = 0.36;

interface Plan {
  arrangement: Arrangement;
  /** The side of the square for the grid, with its margin and its gutter. */
  stage: number;
  /** Whether the words have no room until they are given more. */
  isCramped: boolean;
  /** Whether an upright screen has room for a pad of two rows. */
  isRoomy?: boolean;
}

function planUpright(width: number, height: number, isPlaying: boolean, wantedWords: number): Plan {
  // It goes by the screen alone, so that no hint moves a key.
  const isRoomy = height - width >= TOUCH_ROWS + 2 * TOUCH_PAD + WORDS;
  const deck = isPlaying ? TOUCH_PAD * (isRoomy ? 2 : 1) : TOUCH_SETTERS_DECK;
  const words = Math.max(Math.min(wantedWords, EXPANDED_SHARE * height), isPlaying ? TOUCH_WORDS : WORDS);
  const stage = Math.max(Math.min(width - 2 * GAP, height - TOUCH_ROWS - deck - words), SMALLEST_STAGE);
  return { arrangement: "upright", stage, isCramped: false, isRoomy };
}

/** `wantedWords` is the height that the words are to have even at the cost of the grid, or 0. */
function plan(width: number, height: number, isPlaying: boolean, wantedWords: number): Plan {
  const least = isPlaying ? GRID_SHARE * Math.min(width, height) + GUTTER : 0.66 * Math.min(width, height);
  const panel = isPlaying ? SIDE_PANEL : SETTERS_SIDE_PANEL;
  if (width - least >= panel) {
    const stage = Math.max(least, Math.min(height - 2 * GAP, width - panel - 60));
    return { arrangement: "beside", stage, isCramped: false };
  }
  const deck = isPlaying ? PAD : SETTERS_DECK;
  const words = Math.max(Math.min(wantedWords, EXPANDED_SHARE * height), WORDS);
  const isTall = height - width >= HEADER + deck + MODES + BAR + WORDS + 8 * GAP;
  const arrangement = isTall ? "below" : !isPlaying || height - least >= TIGHTEST_ROWS ? "rail" : "rails";
  const rows = HEADER + BAR + 6 * GAP + { below: deck + MODES + GAP, rail: deck, rails: 0 }[arrangement];
  const columns = { below: 0, rail: RAIL, rails: 2 * RAIL }[arrangement] + 3 * GAP;
  const wanted = Math.max(Math.min(width - columns, height - rows - words), SMALLEST_STAGE);
  const widest = width - (isTall ? 0 : NARROWEST_RAIL) - 2 * GAP;
  const stage = wantedWords > 0 || !isPlaying ? wanted : Math.min(Math.max(wanted, least), widest);
  return { arrangement, stage, isCramped: height - rows - stage < WORDS / 2 };
}

export class Layout {
  isExpanded = false;
  private isPlaying = true;
  private hasHint = false;
  /** The height that the hint has needed so far, if that is more than it had. */
  private forHint = 0;

  constructor(
    /** The height that the hint needs, or 0 if it is all in view. */
    private readonly heightNeededByHint: () => number,
  ) {
    window.addEventListener("resize", () => {
      this.forHint = 0;
      this.apply();
      this.showHint(this.hasHint);
    });
  }

  show(isPlaying: boolean): void {
    if (isPlaying === this.isPlaying) return;
    this.isPlaying = isPlaying;
    this.apply();
  }

  expand(isExpanded: boolean): void {
    this.isExpanded = isExpanded;
    this.apply();
  }

  /** The grid gives way only as far as a hint needs, and comes back when the hint ends. */
  showHint(hasHint: boolean): void {
    const before = this.forHint;
    this.hasHint = hasHint;
    this.forHint = hasHint ? Math.max(before, this.heightNeededByHint()) : 0;
    if (this.forHint !== before) this.apply();
  }

  apply(): void {
    const words = this.isExpanded ? Infinity : this.forHint;
    const planning = innerHeight > innerWidth && matchMedia("(pointer: coarse)").matches ? planUpright : plan;
    const { arrangement, stage, isCramped, isRoomy = false } = planning(innerWidth, innerHeight, this.isPlaying, words);
    const { body } = document;
    body.dataset.arrangement = arrangement;
    body.style.setProperty("--stage", `${String(Math.ceil(stage))}px`);
    body.classList.toggle("cramped", isCramped);
    body.classList.toggle("roomy", isRoomy);
    body.classList.toggle("expanded", this.isExpanded);
    body.classList.toggle("setting", !this.isPlaying);
  }
}
