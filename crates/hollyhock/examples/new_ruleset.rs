//! A new ruleset in one `impl`: Push, from "Lessons in Play". A player pushes one of his or her
//! pieces a square to the west, with every piece in its way; pieces fall off the end.
//!
//!     cargo run --example new_ruleset

use hollyhock::{Moves, Player, Position, Result, Ruleset, rules};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Push(Vec<char>);

impl Ruleset for Push {
    fn moves(&self, player: Player, moves: &mut Moves<Self>) -> Result<()> {
        let own = if player == Player::Left { 'L' } else { 'R' };
        for square in (0..self.0.len()).filter(|&square| self.0[square] == own) {
            let mut next = self.0.clone();
            next.remove(next[..square].iter().rposition(|&it| it == '.').unwrap_or(0));
            next.insert(square, '.');
            moves.add(Push(next), || format!("push the piece on square {}", square + 1))?;
        }
        Ok(())
    }

    fn spelling(&self) -> String {
        format!("push({:?})", String::from_iter(&self.0))
    }
}

fn main() -> Result<()> {
    let position = Position::new(Push(".RL".chars().collect())) + rules::hackenbush("RB")?;
    let solution = position.solve()?;
    println!("{position} is worth {}", solution.value());
    for winning in solution.winning_moves(Player::Left) {
        println!("Left wins: {}, leaving {}", winning.words(), winning.position());
    }
    Ok(())
}

#[test]
fn pushing_a_lone_piece_takes_a_move_for_each_square() -> Result<()> {
    assert_eq!(Position::new(Push(vec!['.', '.', 'L'])).value()?, 3.into());
    main()
}
