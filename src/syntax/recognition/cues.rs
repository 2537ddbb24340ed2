//! How setters mostly word and draw each kind of rule.

use model::rules::{Ink, Rule};

const ALL_DOTS: &str = "all +dot|kropki+given|shown|marked+!not |black|white";
const ALL_DOTS_OF_BOTH_COLORS: &str = "all +black and white|white and black+given|shown|marked+!not ";
/// Prose with any of these changes what the standard rules mean.
pub(super) const TWISTS: &str = "liar|lying|false|wrogn|wrong|doubler|negator|halver|nullifier|schr|modifier\
                                 |invisible|ambiguous|cipher|off by|knapp";
/// How prose gives one drawing a second meaning.
pub(super) const TWO_MEANINGS: &str =
    "both |also |simultaneous|additionally|in addition|furthermore|as well|all lines";
/// How prose points to shaded cells without naming their colour.
pub(super) const SHADING: &str =
    "shad|colo|highlight|tint|marked|region|area|zone|shape|clone|fortress|window";

/// A sentence that [meets](super::prose::Sentence::meets) any of these speaks of the kind.
pub(super) fn cues_of(key: &str) -> &'static [&'static str] {
    match key {
        "regions" | "no-boxes" => &["row+column"],
        "extra-region" => &[
            "extra region",
            "windoku",
            "colo|shaded+area|region+no repeat|all of the digits|all the digits",
            "line+not repeat|no repeat|cannot repeat+!consecutive|cage|diagonal|segment|sum|renban",
            "region|area|shape|line|cells|box+shaded|colo|grey|gray|blue|green|red |yellow|orange|purple|pink\
             +1 9 |1 to 9 |not repeat|cannot repeat|no repeat|cant repeat|once+!consecutive|cage|diagonal",
        ],
        "windoku" => &["windoku|window"],
        "disjoint" => &["disjoint", "same|corresponding|equivalent+position|place|location+box"],
        "diagonal+" | "diagonal-" => {
            &["diagonal+repeat|1 9 |1 to |once|unique|different|distinct+!outside|arrow"]
        }
        "anti-knight" => {
            &["knight+same|repeat|identical|different|differ |anti|equal|distinct", "antiknight"]
        }
        "anti-king" => &[
            "king+same|repeat|identical|different|differ |anti|equal|distinct",
            "antiking",
            "touch+diagonally+identical|same digit",
        ],
        "non-consecutive" => &[
            "adjacent|neighbo|next to|orthogonal|share an edge|sharing an edge+consecutive|nonconsecutive\
             +not |cannot|cant |non|never|no +!line|dot|cage|diagonally",
            ALL_DOTS,
            ALL_DOTS_OF_BOTH_COLORS,
            "all white|all possible white|all the white+given|shown|marked+!not ",
            "negative constraint+dot|kropki+!no |not ",
        ],
        "negative-ratio" => &[
            ALL_DOTS,
            ALL_DOTS_OF_BOTH_COLORS,
            "all black|all possible black|all the black+given|shown|marked+!not ",
            "negative constraint+dot|kropki+!no |not ",
        ],
        "negative-xv" => &[
            "all +x |xs |xv+v |vs |xv+given|shown|marked+!not ",
            "negative constraint+x |xs |xv+!no |not ",
            "adjacent|neighbo|domino+not |cannot|never|no +sum|add+5 or 10|10 or 5|5 nor 10",
        ],
        "row-index" | "column-index" => {
            &["index", "indicate|show|give|tell+column+row+appears|position|contains"]
        }
        "box-index" => &["index+box"],
        "clone" => &["clone"],
        "minimum" => &["minimum cell", "smaller|lower|less+adjacent|neighbo|surrounding+!line"],
        "maximum" => {
            &["fortress|maximum cell", "greater|larger|higher|bigger+adjacent|neighbo|surrounding+!line"]
        }
        "odd" => &["odd+circle|cell|dot+!line"],
        "even" => &["even +square|cell+!line"],
        "thermo" => &["thermo|bulb+!slow|same|equal|not decrease", "increas+line+circle"],
        "slow-thermo" => &["thermo|bulb+slow|same|equal|not decrease"],
        "whisper" => {
            &["whisper", "line+differ|apart+least|or more|or greater|minimum|more than|greater than+!diamond"]
        }
        "renban" => &[
            "renban",
            "consecutive+line|any order+!nonconsecutive|non consecutive|no two|dot|be consecutive or",
        ],
        "nabner" => {
            &["nabner", "line+consecutive|nonconsecutive+no two|non consecutive|nonconsecutive|not be consec"]
        }
        "palindrome" => &["palindrom", "read+same+line"],
        "entropic" => &["entrop", "line+low+high+mid|medium", "line+123 |1 2 3 |1 3 +789 |7 8 9 |7 9 "],
        "modular" => &["modular", "line+147 |1 4 7 |remainder"],
        "zipper" => &["zipper", "line+equal distance|same distance|equidistant|equally+cent|middle"],
        "region-sum" => &["region sum", "line+box|region+sum|total|add+same|equal"],
        "between" => &["between line", "line+between+circle|end+!sum|lockout|diamond"],
        "lockout" => &["lockout", "line+diamond+between|outside"],
        "double-arrow" => &["double arrow", "line+sum+circles"],
        "arrow" => {
            &["arrow+sum|add|total+circle|pill|bulb|oval|base+!double arrow", "arrow+standard|normal|usual"]
        }
        "cage" => &["cage|killer+!little killer"],
        "sum" => &["cage+may repeat|can repeat|may be repeated|can be repeated|may contain repeat"],
        "little-killer" => &["little killer", "diagonal+sum|total|add"],
        "sandwich" => &["sandwich", "between+1 +9 +sum|total"],
        "x-sum" => &["x sum|xsum", "first x |first n +sum|total"],
        "skyscraper" => &["skyscraper"],
        "only" => &["candidate|pencil"],
        "white-dot" => &[
            "dot|circle|kropki+consecutive|differ+!line|not consec|non consec|nonconsec|not be consec",
            "kropki+!black",
        ],
        "black-dot" => &["dot|circle|kropki+ratio|double|twice|1 2 |2 1 ", "kropki+!white"],
        "x" => &["x |xs +10 |ten ", "xv"],
        "v" => &["v |vs +5 |five ", "xv"],
        "greater" => &["inequalit|greater than|less than", "point+smaller|lower|lesser"],
        "quad" => {
            &["quad", "circle|corner+four |4 |2x2|surround|touch|around+appear|contain|placed|present|found"]
        }
        _ => library_cues_of(key),
    }
}

fn library_cues_of(key: &str) -> &'static [&'static str] {
    match key {
        "parity-line" => &[
            "parity line+!same parity",
            "line+alternat+odd|parity",
            "line+pair|adjacent+an odd and|one odd and|one even and",
        ],
        "same-parity" => &["line|cage+same parity|all odd|all even|only odd|only even+!alternat"],
        "sum-line" => &[
            "line+segment|group|string|run|split|broken|divided+sum to|sums to|sum to exactly|add to|add up to+!box|region|same",
        ],
        "same-difference" => &["same difference+line+!segment"],
        "sequence" => &["sequence line", "line+arithmetic|constant difference|increase by the same"],
        "monotone" => &["line+increase from one end|ascending or descending|increasing or decreasing+!bulb"],
        "index-line" => &["index line"],
        "split-pea" => &["split pea|pea line"],
        "product-arrow" => &["arrow+product|multiply+circle|pill|bulb"],
        "average-arrow" => &["arrow+average|mean+circle|pill|bulb"],
        "equal-sum-lines" => &[
            "each line|every line|all lines|lines of the same+same sum|same total+!box|region|segment|pair|zipper|distance",
        ],
        "equal-product-lines" => &["line+product|multiply+same"],
        "product-cage" => &["cage+product|multiply+!sum|add"],
        "sum-or-product" => &["cage+product|multiply+sum|add+either| or "],
        "prime-sum" => &["cage+prime+sum|total|add"],
        "prime-number" => &["cage|line+prime number+read"],
        "rellik" => &["rellik"],
        "look-and-say" => &["look and say"],
        "lunchbox" => &["lunchbox"],
        "equality-cage" => &["equality cage"],
        "different-digits" => &["cage+number of|how many+different|distinct|unique"],
        "equal-sums" => &["cage+same total|same sum|equal sum+!sign|no two|may not|cannot|how many"],
        "greater-sum" => &["cages+sum|total+inequalit|equal sign|equals sign"],
        "magic-square" => &["magic square+!semi"],
        "semi-magic" => &["semi magic"],
        "counting-circles" => &[
            "counting circle",
            "circle+how many|number of times|exactly n |that many+contain|appear+!neighbo|surround|cage|odd|even|shad",
        ],
        "prime" => &["prime+square|circle|diamond|cell+!not |cage|line|adjacent|sum"],
        "friendly" => &["friendly", "cell+match|equal|contain+its row|their row+column+box"],
        "odd-sweeper" => &["number of|how many|count+odd+neighbo|surround|kings"],
        "even-sweeper" => &["number of|how many|count+even+neighbo|surround|kings"],
        "parity-sweeper" => &["number of|how many|count+same parity+neighbo|surround"],
        "higher-sweeper" => &["number of|how many|count+greater|higher|larger+neighbo|surround"],
        "lower-sweeper" => &["number of|how many|count+less|lower|smaller+neighbo|surround"],
        "neighbour-sum" => &["sum of+orthogonally adjacent|orthogonal neighbo"],
        "sum-dot" => &["dot|circle|separated+sum to|add to|add up to+!arrow|line|cage|x |v "],
        "factor-dot" => &["dot+divisible|multiple|factor|divisor"],
        "quad-sum" => &["quad sum", "sum of the other three"],
        "anti-quad" => &["anti quad|antiquad", "circle+cannot|not +appear+four|surrounding"],
        "multiplication-table" => &["bottom|lower+product+upper|top"],
        "numbered-room" => &["numbered room", "nth+first+clue|outside+direction|looking+!sum"],
        "hidden-skyscraper" => &["hidden skyscraper|first hidden"],
        "skyscraper-sum" => &["outside+sum+seen|visible+building|skyscraper"],
        "frame-sum" => &["outside+sum+first three|first 3 "],
        "outside-digits" => &["outside+appear|must be+first three|first 3 +!sum|symmetric"],
        "outside-neighbours" => {
            &["clue|outside+pair|two digits+adjacent to each other|next to each other+row"]
        }
        "hit-points" => &["hit point"],
        "battlefield" => &["battlefield"],
        "full-rank" => &["full rank"],
        "global-entropy" => &["global entropy", "2x2|2 2 +low|123 |1 2 3 +high|789 |7 8 9 "],
        "global-mod" => &["global mod", "2x2|2 2 +147 |1 4 7 "],
        "anti-taxicab" => &["taxicab|taxi cab"],
        "dutch-flatmates" => &["dutch flat"],
        "three-digit-diagonals" => {
            &["anti diagonal", "diagonal+only|exactly+3 different|3 distinct|three different|three distinct"]
        }
        "no-parity-triples" => {
            &["row+column+run of 3|run of three|more than two|three consecutive+odd|parity+even|parity"]
        }
        "no-even-neighbours" => &[
            "even digits+no two|cannot|may not+share an edge|orthogonally adjacent|share a side+!within|odd",
        ],
        "diagonal-non-consecutive" => &[
            "diagonal+corner|diagonally adjacent+not consecutive|not be consecutive|difference of at least 2 +!marked",
        ],
        _ => &[],
    }
}

/// The colours in which the kind goes without saying.
pub(super) fn usual_inks(key: &str) -> &'static [Ink] {
    match key {
        "thermo" | "palindrome" | "between" | "odd" | "even" => &[Ink::Grey],
        "arrow" | "little-killer" => &[Ink::Grey, Ink::Black],
        "whisper" => &[Ink::Green],
        "renban" => &[Ink::Purple, Ink::Pink],
        "region-sum" | "lockout" => &[Ink::Blue],
        "diagonal+" | "diagonal-" => &[Ink::Blue, Ink::Grey, Ink::Black],
        "white-dot" => &[Ink::White],
        "black-dot" | "x" | "v" | "greater" | "quad" | "cage" | "sandwich" => &[Ink::Black],
        _ => &[],
    }
}

/// Whether we draw it in grey or black.
pub(super) fn is_colorless(rule: Option<&Rule>) -> bool {
    const KEYS: &str = "thermo palindrome between odd even arrow little-killer black-dot x v greater quad cage sum \
                        sandwich x-sum skyscraper";
    rule.is_some_and(|rule| KEYS.split(' ').any(|key| key == rule.kind.key()))
}
