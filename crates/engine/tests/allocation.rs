//! The search loop allocates nothing. The counter replaces the allocator, so this is a test program of its own.

use wuzi_engine::{Engine, Limits, Options, Request};
use wuzi_rules::{Position, Rule, Size, parse_moves};

#[test]
fn allocations_do_not_grow_with_the_nodes() {
    let position = Position::from_moves(Rule::Renju, Size::STANDARD, &parse_moves("h8i9j6g7i7").unwrap()).unwrap();
    let mut engine = Engine::new(Options::default());
    let mut count = |nodes| {
        let mut depths = 0;
        let request = Request::new(position.clone(), Limits::nodes(nodes));
        let made = allocation_counter::measure(|| {
            engine.search_reporting(&request, |_| depths += 1);
        })
        .count_total;
        // Each depth's report is a list of one variation, which is a list of moves.
        made - 2 * depths
    };
    // The first search builds the rule's tables.
    count(1);
    assert_eq!(count(2_000), count(300_000));
}
