#include "model/pieces.h"
#include "notation/position.h"
#include "support/test.h"

TEST(whatever_turning_reaches_is_possible)
{
    Random random = random_seeded(2);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (int i = 0; i < 50; i++) {
            State state = test_random_state(test_puzzle(kind), &random);
            Flaw flaw;
            if (!state_is_possible(test_puzzle(kind), &state, &flaw))
                fail_msg("%s: %s", puzzle_name(kind), flaw.error.message);
        }
}

TEST(impossible_states_get_their_reason)
{
    static const char *const reasons[] = {
        "a corner is twisted",
        "an edge is flipped",
        "two pieces are swapped",
        "white-green-red corner (at top-front-right) run the wrong way round",
        "no white-yellow edge",
        "8 white (U) and 10 red (R)",
        "53 stickers, where 54 are needed"};
    const Puzzle *cube = test_puzzle(PUZZLE_3X3);
    for (Vectors vectors = vectors_open("impossible.tsv"); vectors_next(&vectors);) {
        State state;
        Flaw flaw;
        assert_false(state_parse(cube, vectors.fields[0], &state, &flaw.error) &&
                     state_is_possible(cube, &state, &flaw));
        assert_contains(flaw.error.message, reasons[vectors.rows - 1]);
    }
}

static PieceId nth_piece(const Puzzle *puzzle, PieceKind kind, int n)
{
    PieceId piece = 0;
    while (puzzle->pieces[piece].kind != kind || n-- > 0)
        piece++;
    return piece;
}

static FlawKind flaw_after(PuzzleKind kind, PieceKind piece_kind, bool swapped)
{
    const Puzzle *puzzle = test_puzzle(kind);
    PieceId first = nth_piece(puzzle, piece_kind, 0), second = nth_piece(puzzle, piece_kind, 1);
    State state = state_solved(puzzle);
    piece_put(puzzle, &state, first, swapped ? (Occupant){second, 0} : (Occupant){first, 1});
    if (swapped)
        piece_put(puzzle, &state, second, (Occupant){first, 0});
    Flaw flaw;
    bool possible = state_is_possible(puzzle, &state, &flaw);
    assert_int_equal(possible, flaw.kind == FLAW_NONE);
    return flaw.kind;
}

TEST(each_puzzle_has_its_own_laws)
{
    assert_int_equal(flaw_after(PUZZLE_2X2, PIECE_CORNER, true), FLAW_NONE);
    assert_int_equal(flaw_after(PUZZLE_2X2, PIECE_CORNER, false), FLAW_TWIST);
    assert_int_equal(flaw_after(PUZZLE_3X3, PIECE_CENTRE, true), FLAW_ANCHORS);
    assert_int_equal(flaw_after(PUZZLE_4X4, PIECE_CORNER, true), FLAW_NONE);
    assert_int_equal(flaw_after(PUZZLE_4X4, PIECE_WING, false), FLAW_REPEATED_PIECE);
    assert_int_equal(flaw_after(PUZZLE_5X5, PIECE_CORNER, true), FLAW_SWAP);
    assert_int_equal(flaw_after(PUZZLE_7X7, PIECE_EDGE, false), FLAW_FLIP);
    assert_int_equal(flaw_after(PUZZLE_PYRAMINX, PIECE_TIP, false), FLAW_NONE);
    assert_int_equal(flaw_after(PUZZLE_PYRAMINX, PIECE_CENTRE, false), FLAW_NONE);
    assert_int_equal(flaw_after(PUZZLE_PYRAMINX, PIECE_TIP, true), FLAW_ANCHORS);
    assert_int_equal(flaw_after(PUZZLE_PYRAMINX, PIECE_EDGE, false), FLAW_FLIP);
    assert_int_equal(flaw_after(PUZZLE_PYRAMINX, PIECE_EDGE, true), FLAW_SWAP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_turning_reaches_is_possible),
        cmocka_unit_test(impossible_states_get_their_reason),
        cmocka_unit_test(each_puzzle_has_its_own_laws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
