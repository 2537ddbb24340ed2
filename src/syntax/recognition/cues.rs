//! How setters mostly word and draw each kind of rule.

use model::rules::{Ink, Kind, Rule};

const ALL_DOTS: &str = "all +dot|kropki+given|shown|marked+!not |black|white";
const ALL_DOTS_OF_BOTH_COLORS: &str = "all +black and white|white and black+given|shown|marked+!not ";
/// Prose with any of these changes what the standard rules mean.
pub(super) const TWISTS: &str = "liar|lying|false|wrogn|wrong|doubler|negator|halver|nullifier|schr|modifier\
                                 |invisible|ambiguous|cipher|off by|knapp";
/// How prose points to shaded cells without naming their colour.
pub(super) const SHADING: &str =
    "shad|colo|highlight|tint|marked|region|area|zone|shape|clone|fortress|window";

/// A sentence that [meets](super::prose::Sentence::meets) any of these speaks of the kind.
pub(super) fn cues_of(kind: &Kind) -> &'static [&'static str] {
    match kind.key() {
        "regions" | "no-boxes" => &["row+column"],
        "extra-region" => &[
            "extra region",
            "windoku",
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
        _ => &[],
    }
}

/// The colours in which the kind goes without saying.
pub(super) fn usual_inks(kind: &Kind) -> &'static [Ink] {
    match kind.key() {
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
