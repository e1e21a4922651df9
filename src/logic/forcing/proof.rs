//! An argument pruned to what its conclusion needs, in terms of the board.

use super::engine::{Argument, Cause, Choice, Choices, Fact, Form, Id, Inquiry, Scope, Trail};
use crate::grid::Candidate;

pub(super) struct Proof {
    /// What the branches are the cases of. Without it there is one branch, which is refuted.
    pub cases: Option<Scope>,
    pub branches: Vec<Branch>,
    /// The candidate that is proved true or false.
    pub subject: Candidate,
}

/// A supposition, and what follows from it.
pub(super) struct Branch {
    pub premise: Candidate,
    pub moves: Vec<Move>,
}

/// Some candidates are lost, and something comes of it.
pub(super) struct Move {
    pub losses: Vec<Loss>,
    pub upshot: Upshot,
}

pub(super) struct Loss {
    pub candidate: Candidate,
    pub to: Force,
}

/// Something established earlier in a branch that rules candidates out.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Force {
    Digit(Candidate),
    Pattern(Shape),
}

/// An intersection, a pair or an X-Wing: one or two choices, and what is left of them.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Shape {
    pub base: Vec<Scope>,
    pub left: Vec<Candidate>,
}

pub(super) enum Upshot {
    /// The candidate is the last of its choice.
    Single(Scope, Candidate),
    Pattern(Shape),
    /// Nothing is left of the choice.
    Contradiction(Scope),
    /// The one loss is what the proof set out to show.
    Conclusion,
}

impl Proof {
    pub(super) fn new(choices: &Choices, inquiry: &Inquiry<'_>, argument: Argument) -> Self {
        let Argument { form, conclusion, .. } = argument;
        let pruner = |premise: Fact| Pruner { choices, trail: inquiry.trail(premise) };
        let (cases, branches) = if let Form::Cases(choice) = form {
            let members = choices.members(choice).iter();
            let branches = members.map(|id| pruner(id.is_true()).reach(conclusion));
            (Some(choice.scope()), branches.collect())
        } else {
            (None, vec![pruner(!conclusion).refute()])
        };
        Self { cases, branches, subject: choices.candidate(conclusion.id()) }
    }

    /// Every choice whose members the proof counts.
    pub(super) fn scopes(&self) -> Vec<Scope> {
        let mut scopes = Vec::from_iter(self.cases);
        for each in self.branches.iter().flat_map(|branch| &branch.moves) {
            scopes.extend(each.upshot.scopes());
        }
        scopes
    }
}

impl Upshot {
    pub(super) fn scopes(&self) -> &[Scope] {
        match self {
            Self::Single(scope, _) | Self::Contradiction(scope) => std::slice::from_ref(scope),
            Self::Pattern(shape) => &shape.base,
            Self::Conclusion => &[],
        }
    }
}

/// Makes branches from a trail whose premise is that a candidate is true.
struct Pruner<'a> {
    choices: &'a Choices,
    trail: &'a Trail,
}

impl Pruner<'_> {
    fn reach(&self, conclusion: Fact) -> Branch {
        let mut branch = self.leading_to(&[conclusion]);
        if !conclusion.affirms() {
            let losses = self.losses(&[conclusion.id()]);
            branch.moves.push(Move { losses, upshot: Upshot::Conclusion });
        }
        branch
    }

    /// A candidate that is both true and false was the last of some choice, which is thus empty.
    fn refute(&self) -> Branch {
        let disputed = self.trail.conflict().map(|fact| self.trail.cause(fact.id().is_true()));
        let Some(Some(Cause::Last(emptied))) = disputed else {
            unreachable!("a true premise excludes its rivals before anything can exclude it")
        };
        let members = self.choices.members(emptied);
        let goals: Vec<Fact> = members.iter().map(|id| id.is_false()).collect();
        let mut branch = self.leading_to(&goals);
        let upshot = Upshot::Contradiction(emptied.scope());
        branch.moves.push(Move { losses: self.losses(members), upshot });
        branch
    }

    /// The moves that `goals` rest on. Each thread is finished before the next is taken up.
    fn leading_to(&self, goals: &[Fact]) -> Branch {
        let premise = self.choices.candidate(self.trail.facts()[0].id());
        let mut branch = Branch { premise, moves: Vec::new() };
        let mut told = Vec::new();
        for &goal in goals {
            self.tell(goal, &mut told, &mut branch.moves);
        }
        branch
    }

    fn tell(&self, fact: Fact, told: &mut Vec<Cause>, moves: &mut Vec<Move>) {
        let Some(cause) = self.trail.cause(fact).filter(|cause| !told.contains(cause)) else {
            return;
        };
        told.push(cause);
        let (lost, upshot) = match cause {
            Cause::Premise => return,
            Cause::Rival(rival) => return self.tell(rival.is_true(), told, moves),
            Cause::Last(choice) => (
                self.others(choice, &[fact.id()]),
                Upshot::Single(choice.scope(), self.choices.candidate(fact.id())),
            ),
            Cause::Pattern(number) => {
                (self.trail.pattern(number).excluded.clone(), Upshot::Pattern(self.shape(number)))
            }
        };
        for id in &lost {
            self.tell(id.is_false(), told, moves);
        }
        moves.push(Move { losses: self.losses(&lost), upshot });
    }

    fn others(&self, choice: Choice, these: &[Id]) -> Vec<Id> {
        self.choices.members(choice).iter().copied().filter(|id| !these.contains(id)).collect()
    }

    fn losses(&self, lost: &[Id]) -> Vec<Loss> {
        let explain = |&id: &Id| {
            let to = match self.trail.cause(id.is_false())? {
                Cause::Rival(rival) => Force::Digit(self.choices.candidate(rival)),
                Cause::Pattern(number) => Force::Pattern(self.shape(number)),
                Cause::Premise | Cause::Last(_) => return None,
            };
            Some(Loss { candidate: self.choices.candidate(id), to })
        };
        lost.iter().filter_map(explain).collect()
    }

    fn shape(&self, number: u16) -> Shape {
        let pattern = self.trail.pattern(number);
        let left = pattern.base.iter().flat_map(|&choice| self.others(choice, &pattern.excluded));
        Shape {
            base: pattern.base.iter().map(|choice| choice.scope()).collect(),
            left: left.map(|id| self.choices.candidate(id)).collect(),
        }
    }
}
