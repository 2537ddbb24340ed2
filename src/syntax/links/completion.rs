//! The last steps of reading a link: its rules are checked against its solution, and more are read from its drawings.

use model::Grid;
use model::rules::kinds::{self, CAGE, NO_ROWS_OR_COLUMNS, REGIONS, SUM};
use model::rules::{Color, Geometry, KindRef, MOST_CELLS_NAMED, MOST_RULES, Rule, Rules, VariantRules};

use super::import::{Guess, Import, Refused};
use crate::presentation::{MOST_COSMETICS, MOST_POINTS, grouped_by_style, too_many_cosmetics};
use crate::recognition::{Evidence, Prose, Reading};
use crate::{Fog, Presentation, Problem, SolutionCheck, Span};

const UNREAD_DRAWINGS: &str = "some of its drawings could not be read as rules";

impl Import {
    pub(super) fn finished(mut self) -> Result<Self, Refused> {
        self.check_limits()?;
        if self.repeats_digits_in_lines() {
            self.rules.push(Rule::everywhere(&NO_ROWS_OR_COLUMNS));
            self.has_no_lines = false;
        }
        let geometry = self.geometry();
        self.shape = geometry.shape.clone();
        self.refuse_rules_with(|rule| {
            if self.is_our_own { rule.fault(&geometry) } else { rule.fault_of_form(&geometry) }
                .map(|fault| fault.1)
        })?;
        if self.is_our_own {
            return Ok(self);
        }
        // Entries in every blank are the solution.
        if !self.values.contains(&0) && self.values != self.givens {
            let full = std::mem::replace(&mut self.values, self.givens.clone());
            self.solution_check = self.solution_check.or_else(|| {
                SolutionCheck::new(full.into_iter().map(|value| Some(geometry.digits.digit_of(value) as u8)))
            });
        }
        self.presentation.fog = self.presentation.fog.map(|fog| fog.moved(&Some));
        self.hide_givens_under_fog();
        let solution = self.solution_check.as_ref().map(|check| check.values(geometry.digits));
        if solution == Some(None) {
            self.has_other_digits = true;
            self.doubt(format!("it has other digits than {}", geometry.digits));
        }
        let (solution, prose) = (solution.flatten(), Prose::new(&self.packing.prose));
        self.drop_broken_rules(&geometry, solution.as_deref(), &prose);
        self.read_drawings(solution.as_deref(), &prose);
        if solution.is_some_and(|solution| self.breaks(&solution)) {
            self.doubt("its solution breaks the usual rules");
        }
        self.check_limits().map(|()| self)
    }

    /// Whether the site lets digits repeat in rows and columns, and the solution or the lack of digits makes them.
    fn repeats_digits_in_lines(&self) -> bool {
        let digits = self.solution_check.as_ref().filter(|check| check.is_whole()).map(SolutionCheck::digits);
        let has_repeat = |line: &Vec<usize>| match digits {
            Some(digits) => {
                (1..line.len()).any(|at| line[..at].iter().any(|&cell| digits[cell] == digits[line[at]]))
            }
            None => line.len() > self.shape.digit_count(),
        };
        !self.is_our_own
            && self.has_no_lines
            && self.shape.rows().iter().chain(&self.shape.columns()).any(has_repeat)
    }

    fn geometry(&self) -> Geometry {
        self.rules.iter().cloned().collect::<VariantRules>().geometry(&self.shape)
    }

    pub(super) fn check_limits(&self) -> Result<(), Refused> {
        let Presentation { cosmetics, fog, .. } = &self.presentation;
        let guessed = self.guess.iter().flat_map(|guess| &guess.rules);
        let rules = || self.rules.iter().chain(&self.hidden_groups).chain(guessed.clone());
        if rules().count() > MOST_RULES
            || rules().map(|rule| rule.cells.len()).sum::<usize>() > MOST_CELLS_NAMED
        {
            Err(Refused::past_limit(Problem::too_many_rules(Span::default()).message))
        } else if cosmetics.len() > MOST_COSMETICS
            || cosmetics.iter().map(|it| it.points.len()).sum::<usize>() > MOST_POINTS
        {
            Err(Refused::past_limit(too_many_cosmetics()))
        } else if fog.as_ref().is_some_and(Fog::is_past_limit) {
            Err(Refused::past_limit(Fog::limit()))
        } else {
            Ok(())
        }
    }

    fn refuse_rules_with(&self, fault: impl Fn(&Rule) -> Option<String>) -> Result<(), Refused> {
        let Some((rule, cause)) = self.rules.iter().find_map(|rule| Some((rule, fault(rule)?))) else {
            return Ok(());
        };
        let place = rule.cells.first().map(|&cell| format!(" at {}", self.shape.cell_name(cell)));
        Err(Refused::unsupported(format!(
            "this link has a bad {}{}: {cause}",
            rule.kind.noun(),
            place.unwrap_or_default()
        )))
    }

    fn hide_givens_under_fog(&mut self) {
        let Some(fog) = &self.presentation.fog else { return };
        let hidden = fog.hide_givens(&mut self.givens, self.shape.digits());
        hidden.iter().for_each(|rule| self.values[rule.cells[0]] = 0);
        self.rules.extend(hidden);
    }

    /// The rules of a kind go together. Otherwise those that are left would give away which ones lie.
    fn drop_broken_rules(&mut self, geometry: &Geometry, solution: Option<&[u8]>, prose: &Prose) {
        let is_broken = |rule: &Rule| {
            let repeats_digits = *rule.kind == CAGE && solution.is_none() && prose.explains(&SUM);
            rule.fault(geometry).is_some()
                || repeats_digits
                || (self.has_other_digits && !rule.ignores_values())
                || solution.is_some_and(|values| !rule.holds_in(values, geometry))
        };
        self.hidden_groups.retain(|rule| !is_broken(rule));
        let mut broken: Vec<KindRef> =
            self.rules.iter().filter(|rule| is_broken(rule)).map(|rule| rule.kind.clone()).collect();
        broken.sort_unstable_by(|a, b| a.key().cmp(b.key()));
        broken.dedup();
        broken.retain(|kind| **kind != REGIONS);
        // Without the marks that excuse some cells, a negative rule would say too much.
        let needs_them = |rule: &Rule| broken.iter().any(|mark| kinds::lifts(mark, &rule.kind));
        let is_dropped = |rule: &Rule| broken.contains(&rule.kind) || needs_them(rule);
        if let Some(rule) = self.rules.iter().find(|rule| is_dropped(rule) && rule.cells.is_empty()) {
            self.doubt(format!("its rule '{}' does not hold as we know it", rule.kind.key()));
        }
        self.turn_into_drawings(is_dropped);
    }

    fn read_drawings(&mut self, solution: Option<&[u8]>, prose: &Prose) {
        let geometry = self.geometry();
        self.presentation.cosmetics = grouped_by_style(std::mem::take(&mut self.presentation.cosmetics));
        if self.has_other_digits {
            return;
        }
        let cosmetics = &self.presentation.cosmetics;
        let recognition =
            Evidence { cosmetics, prose, geometry: &geometry, rules: &self.rules, solution }.recognise();
        let guess = self.guess_from(&recognition.readings, &geometry);
        self.hidden_groups.clear();
        if solution.is_some_and(|solution| !solution.contains(&0)) {
            self.rules.extend(guess.rules);
            self.presentation = guess.presentation;
        } else if !recognition.accounts_for_every_drawing {
            self.doubt(UNREAD_DRAWINGS);
        } else if self.has_no_lines {
            self.doubt("its digits may repeat in a row or a column");
        } else if prose.has_a_twist(geometry.digits) {
            self.doubt("its prose changes the usual rules, and it has no full solution to try them on");
        } else if !guess.rules.is_empty() {
            self.guess = Some(guess);
        }
    }

    fn guess_from(&self, readings: &[Reading], geometry: &Geometry) -> Guess {
        let mut guess = Guess { rules: Vec::new(), presentation: self.presentation.clone() };
        for reading in readings {
            guess.rules.extend(reading.rules.iter().cloned());
            let colored = reading.rules.iter().filter_map(|rule| Some((rule.clone(), reading.color?)));
            guess.presentation.rule_colors.extend(colored);
        }
        let mut is_replaced = vec![false; self.presentation.cosmetics.len()];
        readings.iter().flat_map(Reading::replaced).for_each(|index| is_replaced[index] = true);
        let mut is_replaced = is_replaced.into_iter();
        guess.presentation.cosmetics.retain(|_| is_replaced.next() != Some(true));
        let known = Rules::new(&geometry.shape, self.rules.iter().chain(&guess.rules).cloned().collect());
        let are_peers = |cells: &[usize]| {
            cells.iter().all(|&a| cells.iter().all(|b| a == *b || known.peers(a).contains(b)))
        };
        for group in self.hidden_groups.iter().filter(|group| !are_peers(&group.cells)) {
            guess.rules.push(group.clone());
            guess.presentation.rule_colors.insert(group.clone(), Color::TRANSPARENT);
        }
        guess
    }

    fn breaks(&self, solution: &[u8]) -> bool {
        let rules = Rules::new(&self.shape, self.rules.iter().cloned().collect());
        let differs = |(&given, &value): (&u8, &u8)| given != 0 && value != 0 && given != value;
        self.givens.iter().zip(solution).any(differs)
            || Grid::from_fn(&rules, |cell| solution[cell].max(self.givens[cell])).has_conflicts()
    }
}
