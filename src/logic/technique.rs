//! The table of techniques, and sets of them.

use crate::search::Links::*;
use crate::search::Search::*;
use crate::search::Strength::*;
use crate::search::{Depth, Reasoning as By, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Single,
    Rule,
    Intersection,
    Subset,
    Fish,
    SingleDigit,
    Coloring,
    Wing,
    Uniqueness,
    Chain,
    Als,
    Template,
    Forcing,
}

impl Family {
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Rule => "rule",
            Self::Intersection => "intersection",
            Self::Subset => "subset",
            Self::Fish => "fish",
            Self::SingleDigit => "single-digit",
            Self::Coloring => "coloring",
            Self::Wing => "wing",
            Self::Uniqueness => "uniqueness",
            Self::Chain => "chain",
            Self::Als => "als",
            Self::Template => "template",
            Self::Forcing => "forcing",
        }
    }
}

/// The rules under which a technique is sound.
#[derive(Clone, Copy)]
enum Needs {
    /// It reasons from houses and peers, which further rules only add to.
    Any,
    /// It counts on values that could swap, which any further rule may forbid.
    Classic,
    /// Boxes that are rectangles, in grids whose rows and columns are houses.
    Boxes,
    /// It places a digit row by row, so each cell must be in a row that is a house.
    Rows,
    /// One grid, whose rows and columns are houses.
    Square,
    /// The same with boxes.
    Bands,
    /// It reasons from what a variant adds.
    Variant,
}

struct Definition {
    technique: Technique,
    name: &'static str,
    family: Family,
    rating: u8,
    needs: Needs,
    title: &'static str,
    is_found_by: fn(Search) -> bool,
}

macro_rules! techniques {
    ($($variant:ident $name:literal $family:ident $rating:literal $needs:ident $title:literal $searches:pat,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Technique {
            $($variant,)*
        }

        const TABLE: &[Definition] = &[$(Definition {
            technique: Technique::$variant,
            name: $name,
            family: Family::$family,
            rating: $rating,
            needs: Needs::$needs,
            title: $title,
            is_found_by: |search| matches!(search, $searches),
        },)*];
    };
}

// Each row has the name for commands, the family, the least rating in tenths, the rules that it needs, the name as a
// sentence has it, and the searches that find it. A technique that no rated search finds has its rating only to order hints.
techniques! {
    FullHouse          "full-house"                  Single       10 Any     "Full house"                  HiddenSingles,
    HiddenSingle       "hidden-single"               Single       12 Any     "Hidden single"               HiddenSingles,
    NakedSingle        "naked-single"                Single       23 Any     "Naked single"                NakedSingles,

    Pointing           "pointing"                    Intersection 26 Any     "Pointing"                    Intersections,
    Claiming           "claiming"                    Intersection 28 Any     "Claiming"                    Intersections,
    DirectPointing     "direct-pointing"             Intersection 17 Any     "Direct pointing"             DirectIntersections,
    DirectClaiming     "direct-claiming"             Intersection 19 Any     "Direct claiming"             DirectIntersections,

    NakedPair          "naked-pair"                  Subset       30 Any     "Naked pair"                  NakedSubsets(2),
    NakedTriple        "naked-triple"                Subset       36 Any     "Naked triple"                NakedSubsets(3),
    NakedQuad          "naked-quad"                  Subset       50 Any     "Naked quad"                  NakedSubsets(4),
    HiddenPair         "hidden-pair"                 Subset       34 Any     "Hidden pair"                 HiddenSubsets(2),
    HiddenTriple       "hidden-triple"               Subset       40 Any     "Hidden triple"               HiddenSubsets(3),
    HiddenQuad         "hidden-quad"                 Subset       54 Any     "Hidden quad"                 HiddenSubsets(4),
    DirectHiddenPair   "direct-hidden-pair"          Subset       20 Any     "Direct hidden pair"          DirectSubsets(2),
    DirectHiddenTriple "direct-hidden-triple"        Subset       25 Any     "Direct hidden triple"        DirectSubsets(3),

    XWing              "x-wing"                      Fish         32 Any     "X-Wing"                      Fish(2),
    Swordfish          "swordfish"                   Fish         38 Any     "Swordfish"                   Fish(3),
    Jellyfish          "jellyfish"                   Fish         52 Any     "Jellyfish"                   Fish(4),
    FinnedXWing        "finned-x-wing"               Fish         42 Boxes   "Finned X-Wing"               FinnedFish(2),
    FinnedSwordfish    "finned-swordfish"            Fish         48 Boxes   "Finned Swordfish"            FinnedFish(3),
    FinnedJellyfish    "finned-jellyfish"            Fish         62 Boxes   "Finned Jellyfish"            FinnedFish(4),
    SashimiXWing       "sashimi-x-wing"              Fish         42 Boxes   "Sashimi X-Wing"              FinnedFish(2),
    SashimiSwordfish   "sashimi-swordfish"           Fish         48 Boxes   "Sashimi Swordfish"           FinnedFish(3),
    SashimiJellyfish   "sashimi-jellyfish"           Fish         62 Boxes   "Sashimi Jellyfish"           FinnedFish(4),
    FrankenXWing       "franken-x-wing"              Fish         66 Rows    "Franken X-Wing"              ComplexFish(2),
    FrankenSwordfish   "franken-swordfish"           Fish         70 Rows    "Franken Swordfish"           ComplexFish(3),
    FrankenJellyfish   "franken-jellyfish"           Fish         76 Rows    "Franken Jellyfish"           ComplexFish(4),
    MutantXWing        "mutant-x-wing"               Fish         68 Rows    "Mutant X-Wing"               ComplexFish(2),
    MutantSwordfish    "mutant-swordfish"            Fish         72 Rows    "Mutant Swordfish"            ComplexFish(3),
    MutantJellyfish    "mutant-jellyfish"            Fish         78 Rows    "Mutant Jellyfish"            ComplexFish(4),
    LargeFish          "large-fish"                  Fish         80 Rows    "Large fish"                  ComplexFish(5..),

    Skyscraper         "skyscraper"                  SingleDigit  40 Any     "Skyscraper"                  StrongLinks(2),
    Kite               "two-string-kite"             SingleDigit  41 Any     "Two-string kite"             StrongLinks(2),
    TurbotFish         "turbot-fish"                 SingleDigit  41 Any     "Turbot fish"                 StrongLinks(2),
    EmptyRectangle     "empty-rectangle"             SingleDigit  43 Any     "Empty rectangle"             StrongLinks(2),
    GroupedTurbotFish  "grouped-turbot-fish"         SingleDigit  43 Any     "Grouped turbot fish"         StrongLinks(2),
    ThreeStrongLinks   "three-strong-links"          SingleDigit  54 Any     "Three strong links"          StrongLinks(3),
    FourStrongLinks    "four-strong-links"           SingleDigit  58 Any     "Four strong links"           StrongLinks(4),

    SimpleColoring     "simple-coloring"             Coloring     50 Any     "Simple coloring"             Coloring,
    MultiColoring      "multi-coloring"              Coloring     55 Any     "Multi-coloring"              Coloring,

    XyWing             "xy-wing"                     Wing         42 Any     "XY-Wing"                     Wings(3),
    XyzWing            "xyz-wing"                    Wing         44 Any     "XYZ-Wing"                    Wings(3),
    WWing              "w-wing"                      Wing         44 Any     "W-Wing"                      WWings,
    WxyzWing           "wxyz-wing"                   Wing         55 Any     "WXYZ-Wing"                   Wings(4),
    VwxyzWing          "vwxyz-wing"                  Wing         62 Any     "VWXYZ-Wing"                  Wings(5),
    UvwxyzWing         "uvwxyz-wing"                 Wing         66 Any     "UVWXYZ-Wing"                 Wings(6),
    TuvwxyzWing        "tuvwxyz-wing"                Wing         75 Any     "TUVWXYZ-Wing"                Wings(7),

    Rectangle1         "unique-rectangle-1"          Uniqueness   45 Classic "Unique rectangle 1"          UniqueLoops | OtherRectangles,
    Rectangle2         "unique-rectangle-2"          Uniqueness   45 Classic "Unique rectangle 2"          UniqueLoops | OtherRectangles,
    Rectangle3         "unique-rectangle-3"          Uniqueness   45 Classic "Unique rectangle 3"          UniqueLoops | OtherRectangles,
    Rectangle4         "unique-rectangle-4"          Uniqueness   45 Classic "Unique rectangle 4"          UniqueLoops | OtherRectangles,
    Rectangle5         "unique-rectangle-5"          Uniqueness   45 Classic "Unique rectangle 5"          UniqueLoops | OtherRectangles,
    Rectangle6         "unique-rectangle-6"          Uniqueness   48 Classic "Unique rectangle 6"          OtherRectangles,
    HiddenRectangle    "hidden-rectangle"            Uniqueness   48 Classic "Hidden rectangle"            OtherRectangles,
    AvoidableRectangle "avoidable-rectangle"         Uniqueness   48 Classic "Avoidable rectangle"         OtherRectangles,
    UniqueLoop         "unique-loop"                 Uniqueness   46 Classic "Unique loop"                 UniqueLoops,
    Bug                "bug"                         Uniqueness   56 Classic "BUG"                         Bug,

    XChain             "x-chain"                     Chain        66 Any     "X-Chain"                     Chains(OneValue) | RatedChains,
    XCycle             "x-cycle"                     Chain        65 Any     "X-Cycle"                     Chains(OneValue) | RatedChains,
    RemotePair         "remote-pair"                 Chain        70 Any     "Remote pair"                 Chains(Pairs) | RatedChains,
    XyChain            "xy-chain"                    Chain        70 Any     "XY-Chain"                    Chains(Pairs) | RatedChains,
    XyCycle            "xy-cycle"                    Chain        65 Any     "XY-Cycle"                    Chains(Pairs) | RatedChains,
    AlternatingChain   "forcing-chain"               Chain        70 Any     "Forcing chain"               Chains(Mixed) | RatedChains,
    AlternatingLoop    "alternating-loop"            Chain        70 Any     "Alternating loop"            Chains(Mixed) | RatedChains,
    GroupedChain       "grouped-chain"               Chain        73 Any     "Grouped chain"               Chains(Grouped),
    GroupedLoop        "grouped-loop"                Chain        73 Any     "Grouped loop"                Chains(Grouped),
    ChainWithSets      "chain-with-sets"             Chain        78 Any     "Chain with sets"             Chains(All),

    SueDeCoq           "sue-de-coq"                  Als          62 Any     "Sue de Coq"                  SueDeCoq,
    AlsXz              "als-xz"                      Als          73 Any     "ALS-XZ"                      ShortSetChains(2) | ShortSetChains(3) | Chains(Sets),
    AlsXyWing          "als-xy-wing"                 Als          73 Any     "ALS-XY-Wing"                 ShortSetChains(3) | Chains(Sets),
    AlsChain           "als-chain"                   Als          73 Any     "ALS chain"                   Chains(Sets),
    DeathBlossom       "death-blossom"               Als          80 Any     "Death Blossom"               DeathBlossoms,
    AlignedPair        "aligned-pair-exclusion"      Als          62 Any     "Aligned pair exclusion"      Exclusion(2),
    AlignedTriple      "aligned-triple-exclusion"    Als          75 Any     "Aligned triple exclusion"    Exclusion(3),
    SkLoop             "sk-loop"                     Als          80 Bands   "SK-loop"                     SkLoops,
    MultiSectorSet     "multi-sector-locked-set"     Als          82 Square  "Multi-sector locked set"     MultiSectorSets,

    Template           "template"                    Template     80 Rows    "Template"                    Templates(_),

    RuleSingle         "rule-single"                 Rule         12 Variant "Rule single"                 Rules(By::FilledCells | By::Candidates),
    CageCombination    "cage-combination"            Rule         14 Variant "Cage combination"            Rules(By::FilledCells | By::Candidates),
    RuleLimit          "rule-limit"                  Rule         14 Variant "Rule limit"                  Rules(By::FilledCells | By::Candidates),
    InniesAndOuties    "innies-and-outies"           Rule         22 Variant "Innies and outies"           Rules(By::Sums(_)),
    SharedNeighbour    "shared-neighbour"            Rule         26 Variant "Shared neighbour"            Rules(By::Neighbours),
    RequiredDigit      "required-digit"              Rule         28 Variant "Required digit"              Rules(By::RequiredDigits),
    DigitClasses       "digit-classes"               Rule         30 Variant "Digit classes"               Rules(By::Classes),
    RulePointing       "rule-pointing"               Rule         32 Variant "Rule pointing"               Rules(By::Pointing),
    RuleSubset         "rule-subset"                 Rule         32 Variant "Rule subset"                 Rules(By::Subsets),
    Leftovers          "leftovers"                   Rule         34 Variant "Leftovers"                   Rules(By::Leftovers),
    EqualCells         "equal-cells"                 Rule         40 Variant "Equal cells"                 Rules(By::EqualCells),
    LeastAndMost       "least-and-most"              Rule         40 Variant "Least and most"              Rules(By::Totals(_)),
    WaysToFill         "ways-to-fill"                Rule         40 Variant "Ways to fill"                Rules(By::Ways | By::ManyWays),
    BlockingCell       "blocking-cell"               Rule         42 Variant "Blocking cell"               Rules(By::Blockers | By::ManyWays),
    DigitCount         "digit-count"                 Rule         44 Variant "Digit count"                 Rules(By::Counts(_)),
    SetEquivalence     "set-equivalence"             Rule         46 Variant "Set equivalence"             Rules(By::Totals(_)),
    CaseSplit          "case-split"                  Rule         44 Variant "Case split"                  Rules(By::Cases(_)),
    TwoRules           "two-rules"                   Rule         60 Variant "Two rules"                   Rules(By::TwoRules | By::ManyWays),

    Nishio             "nishio"                      Forcing      75 Any     "Nishio"                      Forcing(Nishio),
    CellForcing        "cell-forcing-chains"         Forcing      80 Any     "Cell forcing chains"         Forcing(Static),
    HouseForcing       "house-forcing-chains"        Forcing      80 Any     "House forcing chains"        Forcing(Static),
    Dynamic            "dynamic-forcing-chains"      Forcing      85 Any     "Dynamic forcing chains"      Forcing(Dynamic(0)) | Trials(_) | Backlog,
    DynamicPlus        "dynamic-forcing-chains-plus" Forcing      90 Any     "Dynamic forcing chains plus" Forcing(Dynamic(1)),
    Nested             "nested-forcing-chains"       Forcing      95 Any     "Nested forcing chains"       Forcing(Dynamic(2..)) | Trials(Depth::Nested | Depth::Any),
}

impl Technique {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.technique)
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    pub fn title(self) -> &'static str {
        TABLE[self as usize].title
    }

    pub fn family(self) -> Family {
        TABLE[self as usize].family
    }

    /// In tenths. Its search may add to this for a larger pattern.
    pub fn rating(self) -> u8 {
        TABLE[self as usize].rating
    }
}

/// A set of techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Techniques(u128);

impl Techniques {
    pub const ALL: Self = Self(u128::MAX);

    /// A technique, a family, or the numbered types of one technique.
    pub fn named(name: &str) -> Result<Self, String> {
        let is_type = |own: &str| {
            own.strip_prefix(name).is_some_and(|rest| matches!(rest.as_bytes(), [b'-', b'1'..=b'9']))
        };
        let named = Self::matching(|technique| {
            technique.name() == name || technique.family().name() == name || is_type(technique.name())
        });
        if named.0 == 0 {
            return Err(format!("the families and techniques are {}", Self::names().join(", ")));
        }
        Ok(named)
    }

    /// The families, then the techniques.
    pub fn names() -> Vec<&'static str> {
        let mut families: Vec<_> = Technique::all().map(|technique| technique.family().name()).collect();
        families.dedup();
        families
            .into_iter()
            .chain(["unique-rectangle"])
            .chain(Technique::all().filter(|it| it.name() != it.family().name()).map(Technique::name))
            .collect()
    }

    pub(crate) fn found_by(search: Search) -> Self {
        Self::matching(|technique| (TABLE[technique as usize].is_found_by)(search))
    }

    fn matching(test: impl Fn(Technique) -> bool) -> Self {
        Self(
            Technique::all()
                .filter(|&technique| test(technique))
                .fold(0, |bits, technique| bits | 1 << technique as usize),
        )
    }

    pub fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as usize & 1 == 1
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::all().filter(move |&technique| self.contains(technique))
    }

    pub fn is_only(self, technique: Technique) -> bool {
        self.iter().eq([technique])
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn sound_under(self, rules: &model::rules::Rules) -> Self {
        let is_sound = |technique: Technique| match TABLE[technique as usize].needs {
            Needs::Any => true,
            Needs::Classic => rules.is_classic(),
            Needs::Variant => !rules.is_classic(),
            Needs::Boxes => rules.full_boxes().is_some(),
            Needs::Rows => rules.has_full_rows(),
            Needs::Square => rules.house_grids.len() == 1,
            Needs::Bands => rules.house_grids.len() == 1 && rules.full_boxes().is_some(),
        };
        Self::matching(|technique| self.contains(technique) && is_sound(technique))
    }

    /// For rules that are only some of a puzzle's. Nested chains would try every grid before they gave up.
    pub fn for_some_of_the_rules(self) -> Self {
        self.without_uniqueness().without(Self::matching(|technique| technique == Technique::Nested))
    }

    /// For a puzzle that is still being set: what a person can deduce, and what holds in every solution.
    pub fn for_several_solutions(self) -> Self {
        self.without_uniqueness().without(Self::matching(|technique| technique.family() == Family::Forcing))
    }

    /// Without those that hold only for a puzzle with one solution.
    pub fn without_uniqueness(self) -> Self {
        Self::matching(|technique| self.contains(technique) && technique.family() != Family::Uniqueness)
    }
}
