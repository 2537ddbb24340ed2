//! The techniques and their families, with the names that commands use.

macro_rules! techniques {
    ($($family:literal { $($variant:ident $name:literal $title:literal)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Technique {
            $($($variant,)*)*
        }

        const TABLE: &[(Technique, &str, &str, &str)] = &[$($((Technique::$variant, $name, $title, $family),)*)*];
    };
}

techniques! {
    "single" {
        FullHouse "full-house" "Last cell of a house"
        HiddenSingle "hidden-single" "Hidden single"
        NakedSingle "naked-single" "Naked single"
    }
    "intersection" {
        Pointing "pointing" "Pointing"
        Claiming "claiming" "Claiming"
        DirectPointing "direct-pointing" "Direct pointing"
        DirectClaiming "direct-claiming" "Direct claiming"
    }
    "subset" {
        NakedPair "naked-pair" "Naked pair"
        NakedTriple "naked-triple" "Naked triple"
        NakedQuad "naked-quad" "Naked quad"
        HiddenPair "hidden-pair" "Hidden pair"
        HiddenTriple "hidden-triple" "Hidden triple"
        HiddenQuad "hidden-quad" "Hidden quad"
        DirectHiddenPair "direct-hidden-pair" "Direct hidden pair"
        DirectHiddenTriple "direct-hidden-triple" "Direct hidden triple"
    }
    "fish" {
        XWing "x-wing" "X-Wing"
        Swordfish "swordfish" "Swordfish"
        Jellyfish "jellyfish" "Jellyfish"
        FinnedXWing "finned-x-wing" "Finned X-Wing"
        FinnedSwordfish "finned-swordfish" "Finned Swordfish"
        FinnedJellyfish "finned-jellyfish" "Finned Jellyfish"
        SashimiXWing "sashimi-x-wing" "Sashimi X-Wing"
        SashimiSwordfish "sashimi-swordfish" "Sashimi Swordfish"
        SashimiJellyfish "sashimi-jellyfish" "Sashimi Jellyfish"
    }
    "single-digit" {
        Skyscraper "skyscraper" "Skyscraper"
        Kite "two-string-kite" "Two-string kite"
        TurbotFish "turbot-fish" "Turbot fish"
        EmptyRectangle "empty-rectangle" "Empty rectangle"
        GroupedTurbotFish "grouped-turbot-fish" "Grouped turbot fish"
        ThreeStrongLinks "three-strong-links" "Three strong links"
        FourStrongLinks "four-strong-links" "Four strong links"
    }
    "coloring" {
        SimpleColoring "simple-coloring" "Simple colouring"
        MultiColoring "multi-coloring" "Multi-colouring"
    }
    "wing" {
        XyWing "xy-wing" "XY-Wing"
        XyzWing "xyz-wing" "XYZ-Wing"
        WWing "w-wing" "W-Wing"
        WxyzWing "wxyz-wing" "WXYZ-Wing"
        VwxyzWing "vwxyz-wing" "VWXYZ-Wing"
        UvwxyzWing "uvwxyz-wing" "UVWXYZ-Wing"
        TuvwxyzWing "tuvwxyz-wing" "TUVWXYZ-Wing"
    }
    "uniqueness" {
        Rectangle1 "unique-rectangle-1" "Unique rectangle, type 1"
        Rectangle2 "unique-rectangle-2" "Unique rectangle, type 2"
        Rectangle3 "unique-rectangle-3" "Unique rectangle, type 3"
        Rectangle4 "unique-rectangle-4" "Unique rectangle, type 4"
        Rectangle5 "unique-rectangle-5" "Unique rectangle, type 5"
        Rectangle6 "unique-rectangle-6" "Unique rectangle, type 6"
        HiddenRectangle "hidden-rectangle" "Hidden rectangle"
        AvoidableRectangle "avoidable-rectangle" "Avoidable rectangle"
        UniqueLoop "unique-loop" "Unique loop"
        Bug "bug" "Bivalue universal grave"
    }
    "chain" {
        XChain "x-chain" "X-Chain"
        XCycle "x-cycle" "X-Cycle"
        RemotePair "remote-pair" "Remote pair"
        XyChain "xy-chain" "XY-Chain"
        XyCycle "xy-cycle" "XY-Cycle"
        AlternatingChain "forcing-chain" "Alternating chain"
        AlternatingLoop "alternating-loop" "Alternating loop"
        GroupedChain "grouped-chain" "Grouped chain"
        GroupedLoop "grouped-loop" "Grouped loop"
        ChainWithSets "chain-with-sets" "Chain with almost locked sets"
    }
    "als" {
        SueDeCoq "sue-de-coq" "Sue de Coq"
        AlsXz "als-xz" "ALS-XZ"
        AlsXyWing "als-xy-wing" "ALS-XY-Wing"
        AlsChain "als-chain" "ALS chain"
        DeathBlossom "death-blossom" "Death Blossom"
        AlignedPair "aligned-pair-exclusion" "Aligned pair exclusion"
        AlignedTriple "aligned-triple-exclusion" "Aligned triple exclusion"
    }
    "forcing" {
        Nishio "nishio" "Nishio"
        CellForcing "cell-forcing-chains" "Cell forcing chains"
        HouseForcing "house-forcing-chains" "House forcing chains"
        Dynamic "dynamic-forcing-chains" "Dynamic forcing chains"
        DynamicPlus "dynamic-forcing-chains-plus" "Dynamic forcing chains with patterns"
        Nested "nested-forcing-chains" "Nested forcing chains"
    }
}

/// A family that has no techniques yet.
const RESERVED: &str = "template";

impl Technique {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|row| row.0)
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn title(self) -> &'static str {
        TABLE[self as usize].2
    }

    pub fn family(self) -> &'static str {
        TABLE[self as usize].3
    }
}

/// A set of techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Techniques(u128);

impl Techniques {
    pub const ALL: Self = Self(u128::MAX);

    /// A technique, a family, or the numbered types of one technique.
    pub fn named(name: &str) -> Result<Self, String> {
        let is_type = |own: &str| {
            own.strip_prefix(name).is_some_and(|rest| matches!(rest.as_bytes(), [b'-', b'1'..=b'9']))
        };
        let named = Self::matching(|technique| {
            technique.name() == name || technique.family() == name || is_type(technique.name())
        });
        if named.0 == 0 && name != RESERVED {
            return Err(format!("the families and techniques are {}", Self::names().join(", ")));
        }
        Ok(named)
    }

    /// The families, then the techniques.
    pub fn names() -> Vec<&'static str> {
        let mut families: Vec<_> = Technique::all().map(Technique::family).collect();
        families.dedup();
        families
            .into_iter()
            .chain([RESERVED, "unique-rectangle"])
            .chain(Technique::all().map(Technique::name))
            .collect()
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

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// These hold only for a puzzle with one solution.
    pub fn without_uniqueness(self) -> Self {
        Self::matching(|technique| self.contains(technique) && technique.family() != "uniqueness")
    }
}
