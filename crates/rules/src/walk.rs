//! The plain walk along the diagonals. It yields routes, losing ones too, and is the twin that
//! the fast generator is tested against.

use arrayvec::ArrayVec;

use crate::{Direction, Position, Route, Rules, Square};

impl Position {
    /// Every route of every legal move, by starting square. A king's nearer landings come first.
    pub fn legal_routes(&self, rules: Rules) -> Vec<Route> {
        let rank = |route: &Route| {
            let kings = route.jumped.iter().filter(|&&square| self.kings().contains(square));
            (route.jumped.len(), if rules.kings_break_ties() { kings.count() } else { 0 })
        };
        let mut captures = self.capture_routes();
        let Some(best) = captures.iter().map(rank).max() else {
            return self.quiet_routes();
        };
        captures.retain(|route| rank(route) == best);
        captures
    }

    /// Every complete capture by every piece of the side to move, the too short ones included.
    /// A position that someone sets up can have tens of thousands.
    ///
    /// ```
    /// use damier_rules::Position;
    ///
    /// let position: Position = "W:W31,35:B1,19,27,30".parse()?;
    /// let all: Vec<_> = position.capture_routes().iter().map(|r| r.to_string()).collect();
    /// assert_eq!(all, ["31x22", "35x24x13"]);
    /// # Ok::<(), damier_rules::FenError>(())
    /// ```
    pub fn capture_routes(&self) -> Vec<Route> {
        let mut complete = Vec::new();
        for from in self.pieces(self.turn()) {
            self.extend_capture(&mut route_through([from]), &mut complete);
        }
        complete
    }

    /// The part of [`legal_routes`](Self::legal_routes) that has these ends. It walks one piece at
    /// most, since a room checks moves on a thread that others share.
    pub(crate) fn legal_routes_between(
        &self,
        rules: Rules,
        from: Square,
        to: Square,
    ) -> Vec<Route> {
        let mut moves = self.legal_moves(rules);
        moves.0.retain(|legal| (legal.from(), legal.to()) == (from, to));
        let mut routes = Vec::new();
        match moves.first() {
            None => {}
            Some(any) if any.is_capture() => {
                self.extend_capture(&mut route_through([from]), &mut routes)
            }
            Some(_) => routes.push(route_through([from, to])),
        }
        routes.retain(|route| moves.contains(&route.to_move()));
        routes
    }

    fn extend_capture(&self, route: &mut Route, complete: &mut Vec<Route>) {
        let (from, at) = (route.from(), route.to());
        let is_empty = |square: &Square| *square == from || !self.occupied().contains(*square);
        let reach = self.reach(from);
        let mut ended = true;
        for direction in Direction::ALL {
            let Some(victim) = at.ray(direction).take(reach).find(|on| !is_empty(on)) else {
                continue;
            };
            if self.pieces(self.turn()).contains(victim) || route.jumped.contains(&victim) {
                continue;
            }
            for landing in victim.ray(direction).take(reach).take_while(is_empty) {
                ended = false;
                route.jumped.push(victim);
                route.squares.push(landing);
                self.extend_capture(route, complete);
                route.jumped.pop();
                route.squares.pop();
            }
        }
        if ended && !route.jumped.is_empty() {
            complete.push(route.clone());
        }
    }

    fn quiet_routes(&self) -> Vec<Route> {
        let forward = self.turn().forward();
        let mut routes = Vec::new();
        for from in self.pieces(self.turn()) {
            let is_king = self.kings().contains(from);
            for direction in Direction::ALL.into_iter().filter(|d| is_king || forward.contains(d)) {
                let ahead = from.ray(direction).take(self.reach(from));
                let open = ahead.take_while(|&to| !self.occupied().contains(to));
                routes.extend(open.map(|to| route_through([from, to])));
            }
        }
        routes
    }

    /// How many squares of a diagonal the piece on a square can cross at once.
    fn reach(&self, square: Square) -> usize {
        if self.kings().contains(square) { usize::MAX } else { 1 }
    }
}

fn route_through(squares: impl IntoIterator<Item = Square>) -> Route {
    Route { squares: squares.into_iter().collect(), jumped: ArrayVec::new() }
}
