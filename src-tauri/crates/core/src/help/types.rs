use photoslide_solver::Goal;

for_page! { Serialize, Deserialize:
    #[derive(Default)]
    pub enum Method {
        #[default]
        Short,
        Human,
    }

    pub enum StageGoal {
        Row(usize),
        Column(usize),
        Finish,
    }
}

for_page! { Serialize:
    pub struct Hint {
        /// The sequence number of the board that the hint is for.
        pub sequence: u32,
        pub cell: usize,
        pub moves_left: u32,
        pub shortest: bool,
    }

    pub enum Proof {
        FewestMoves,
        FewestTaps,
    }

    pub struct Stage {
        pub goal: StageGoal,
        /// The index of its first tap.
        pub start: usize,
    }

    pub struct Solution {
        /// The cell to tap at each step.
        pub taps: Vec<usize>,
        pub moves: u32,
        pub proof: Option<Proof>,
        pub stages: Vec<Stage>,
    }
}

impl From<Goal> for StageGoal {
    fn from(goal: Goal) -> Self {
        match goal {
            Goal::Row(row) => Self::Row(row),
            Goal::Column(column) => Self::Column(column),
            Goal::Finish => Self::Finish,
        }
    }
}
