//! Every board of tic-tac-toe, against minimax on the rules.

use std::collections::{BTreeSet, HashMap};

use hollyhock::rules::TicTacToe;
use hollyhock::{Convention, Outcome, Player};

/// The squares, row by row.
type Board = [char; 9];

fn mover(board: &Board) -> char {
    if board.iter().filter(|&&it| it == '.').count() % 2 == 1 { 'X' } else { 'O' }
}

fn has_line(board: &Board) -> bool {
    let lines = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];
    lines.into_iter().any(|(first, step)| {
        board[first] != '.' && [step, 2 * step].iter().all(|it| board[first + it] == board[first])
    })
}

fn moves(board: &Board) -> Vec<Board> {
    let free = (0..9).filter(|&square| board[square] == '.' && !has_line(board));
    free.map(|square| std::array::from_fn(|it| if it == square { mover(board) } else { board[it] }))
        .collect()
}

fn reachable(board: Board, seen: &mut BTreeSet<Board>) {
    if seen.insert(board) {
        moves(&board).into_iter().for_each(|next| reachable(next, seen));
    }
}

/// For the player to move: 0 for a draw, and for a win 100 less its length. A loss is the negative.
fn score(board: Board, convention: Convention, known: &mut HashMap<Board, i32>) -> i32 {
    if has_line(&board) {
        return if convention == Convention::Normal { -100 } else { 100 };
    }
    if !known.contains_key(&board) {
        let best = moves(&board).into_iter().map(|it| -score(it, convention, known)).max();
        known.insert(board, best.map_or(0, |best| best - best.signum()));
    }
    known[&board]
}

fn read(board: &Board) -> hollyhock::Result<TicTacToe> {
    board.chunks(3).map(String::from_iter).collect::<Vec<_>>().join("|").parse()
}

#[test]
fn exactly_the_boards_that_play_can_reach_are_read_and_have_the_moves_of_the_rules() {
    let mut legal = BTreeSet::new();
    reachable(['.'; 9], &mut legal);
    for number in 0..3usize.pow(9) {
        let board = std::array::from_fn(|it| ['.', 'X', 'O'][number / 3usize.pow(it as u32) % 3]);
        assert_eq!(read(&board).is_ok(), legal.contains(&board), "{board:?}");
    }
    for board in &legal {
        let engine = read(board).unwrap();
        assert_eq!(engine.to_move() == Player::Left, mover(board) == 'X', "{engine}");
        let expected = moves(board).into_iter().map(|it| read(&it).unwrap());
        assert!(engine.moves().map(|it| it.1).eq(expected), "{engine}");
    }
}

#[test]
fn outcomes_and_lengths_are_those_of_minimax() {
    let mut legal = BTreeSet::new();
    reachable(['.'; 9], &mut legal);
    for convention in [Convention::Normal, Convention::Misere] {
        let mut known = HashMap::new();
        for &board in &legal {
            let (engine, score) = (read(&board).unwrap(), score(board, convention, &mut known));
            let outcome =
                [Outcome::Previous, Outcome::Draw, Outcome::Next][(score.signum() + 1) as usize];
            assert_eq!(engine.outcome(convention), outcome, "{engine}");
            let length = (score != 0).then(|| 100 - score.unsigned_abs());
            assert_eq!(engine.moves_left(convention), length, "{engine}");
        }
    }
    for &board in legal.iter().step_by(50) {
        let mut seen = BTreeSet::new();
        reachable(board, &mut seen);
        assert_eq!(read(&board).unwrap().position_count(), seen.len());
    }
}
