#include "model/pieces.h"
#include "search/random_state.h"
#include "search/scramble.h"
#include "search/solver.h"
#include "support/test.h"

static const PuzzleKind random_state_kinds[] = {PUZZLE_2X2, PUZZLE_3X3, PUZZLE_4X4,
                                                PUZZLE_PYRAMINX};

/* Pearson's statistic, and how many counts went into it. */
typedef struct {
    double statistic;
    int cells;
} Fit;

static void fit_add(Fit *fit, double seen, double expected)
{
    fit->statistic += (seen - expected) * (seen - expected) / expected;
    fit->cells++;
}

/* Its mean is at most the number of cells. Counts that move together widen it, hence the margin. */
static void assert_fits(Fit fit)
{
    const double deviations = 6;
    assert_true(fit.cells > 0);
    assert_true(fit.statistic < fit.cells + deviations * sqrt(2 * fit.cells));
}

static State draw(const Puzzle *puzzle, Random *random, size_t *length)
{
    Alg scramble = {0};
    scramble_draw(puzzle, random, &scramble);
    State state = alg_state(puzzle, &scramble);
    *length = scramble.count;
    alg_free(&scramble);
    return state;
}

/* Counts, for each slot, every way in which a piece of its orbit can lie in it. */
static void check_occupants(const Puzzle *puzzle, int draws)
{
    int(*seen)[MAX_PIECES][MAX_PIECE_PLACES] = allocate(MAX_PIECES, sizeof *seen);
    Random random = random_seeded(1);
    for (int round = 0; round < draws; round++) {
        State state = random_state(puzzle, &random);
        Flaw flaw;
        assert_true(state_is_possible(puzzle, &state, &flaw));
        for (int slot = 0; slot < puzzle->piece_count; slot++) {
            Occupant occupant;
            assert_true(piece_in_slot(puzzle, &state, (PieceId)slot, &occupant));
            seen[slot][occupant.home][occupant.twist]++;
        }
    }
    Fit fit = {0};
    for (int slot = 0; slot < puzzle->piece_count; slot++) {
        const Piece *piece = &puzzle->pieces[slot];
        int ways = piece->anchored               ? piece->place_count
                   : piece->kind == PIECE_CENTRE ? puzzle->face_count
                                                 : puzzle->holding_count;
        int cells_before = fit.cells;
        for (int home = 0; home < puzzle->piece_count; home++)
            for (int twist = 0; twist < MAX_PIECE_PLACES; twist++)
                if (seen[slot][home][twist])
                    fit_add(&fit, seen[slot][home][twist], (double)draws / ways);
        assert_int_equal(fit.cells - cells_before, ways);
    }
    assert_fits(fit);
    free(seen);
}

TEST(every_piece_is_as_likely_to_lie_anywhere)
{
    for (size_t i = 0; i < COUNT_OF(random_state_kinds); i++)
        check_occupants(test_puzzle(random_state_kinds[i]), 6000);
}

TEST(a_scramble_leads_to_the_state_that_was_drawn)
{
    for (size_t i = 0; i < COUNT_OF(random_state_kinds); i++) {
        const Puzzle *puzzle = test_puzzle(random_state_kinds[i]);
        for (uint64_t seed = 0; seed < 5; seed++) {
            Random first = random_seeded(seed), second = first;
            size_t length;
            State drawn = random_state(puzzle, &first);
            State reached = draw(puzzle, &second, &length);
            assert_int_not_equal(state_holding_between(puzzle, &drawn, &reached), -1);
        }
    }
}

/* Random moves would fail this: they leave too many positions near solved. */
TEST(scrambles_of_the_2x2_have_the_distances_of_all_its_positions)
{
    enum { DRAWS = 20000, NEAREST = 4, FURTHEST = 11, ALLOWED = 3674160 - 1 - 9 - 54 - 321 };
    const int known[] = {1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644};
    int seen[COUNT_OF(known)] = {0};
    Random random = random_seeded(2);
    for (int round = 0; round < DRAWS; round++) {
        size_t length;
        State state = draw(test_puzzle(PUZZLE_2X2), &random, &length);
        assert_int_equal(length, 11);
        Alg shortest = {0};
        assert_true(solver_shortest_within(test_puzzle(PUZZLE_2X2), &state, FURTHEST, &shortest));
        assert_in_range(shortest.count, NEAREST, FURTHEST);
        seen[shortest.count - NEAREST]++;
        alg_free(&shortest);
    }
    Fit fit = {0};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        fit_add(&fit, seen[i], (double)DRAWS * known[i] / ALLOWED);
    assert_fits(fit);
}

TEST(a_pyraminx_is_at_least_six_moves_from_solved)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_PYRAMINX);
    Random random = random_seeded(3);
    for (int round = 0; round < 20000; round++) {
        size_t length;
        State state = draw(puzzle, &random, &length);
        Alg shortcut = {0};
        assert_false(solver_shortest_within(puzzle, &state, 5, &shortcut));
    }
}

TEST(big_cubes_get_random_moves_that_do_not_merge)
{
    Random random = random_seeded(4);
    for (PuzzleKind kind = PUZZLE_5X5; kind <= PUZZLE_7X7; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        for (int round = 0; round < 100; round++) {
            Alg scramble = {0}, merged = {0};
            scramble_draw(puzzle, &random, &scramble);
            for (const Move *move = scramble.moves; move < scramble.moves + scramble.count;
                 move++) {
                assert_true(move->first == 0 || move->last == puzzle->layer_count - 1);
                assert_in_range(move->last - move->first + 1, 1, puzzle->layer_count / 2);
                alg_add_merged(puzzle, &merged, *move);
            }
            assert_int_equal(scramble.count, 60 + 20 * (kind - PUZZLE_5X5));
            assert_int_equal(merged.count, scramble.count);
            alg_free(&scramble);
            alg_free(&merged);
        }
    }
}

/* FNV-1a, of the stickers of a seed's first three positions. */
static uint32_t fingerprint(const Puzzle *puzzle, uint64_t seed, int jobs)
{
    Alg scrambles[3] = {0};
    Random random = random_seeded(seed);
    scramble_draw_many(puzzle, &random, scrambles, COUNT_OF(scrambles), jobs);
    uint32_t hash = 2166136261;
    for (size_t i = 0; i < COUNT_OF(scrambles); i++) {
        State state = alg_state(puzzle, &scrambles[i]);
        for (int place = 0; place < puzzle->place_count; place++)
            hash = (hash ^ state.stickers[place]) * 16777619;
        alg_free(&scrambles[i]);
    }
    return hash;
}

/* People race on a seed with different releases, so these figures must never change. */
TEST(a_seed_gives_the_positions_that_it_always_has)
{
    const uint32_t frozen[PUZZLE_KINDS] = {0x7cfdb85f, 0x4d408812, 0xec00bfa3, 0x0e280578,
                                           0xb459f8e5, 0xf19f9828, 0x87372977, 0xc4e2062e,
                                           0x7bf92aa1, 0x8539cd65};
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        assert_int_equal(fingerprint(test_puzzle(kind), 2026, 1), frozen[kind]);
        assert_int_equal(fingerprint(test_puzzle(kind), 2026, 3), frozen[kind]);
    }
}

TEST(a_pyraminx_scramble_is_eleven_moves_and_then_its_tips)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_PYRAMINX);
    Random random = random_seeded(5);
    for (int round = 0; round < 2000; round++) {
        Alg scramble = {0};
        scramble_draw(puzzle, &random, &scramble);
        assert_in_range(scramble.count, 11, 15);
        for (size_t i = 0; i < scramble.count; i++)
            assert_int_equal(scramble.moves[i].last, i < 11 ? 1 : 0);
        for (size_t i = 1; i < 11; i++)
            assert_int_not_equal(scramble.moves[i].axis, scramble.moves[i - 1].axis);
        alg_free(&scramble);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_piece_is_as_likely_to_lie_anywhere),
        cmocka_unit_test(a_scramble_leads_to_the_state_that_was_drawn),
        cmocka_unit_test(scrambles_of_the_2x2_have_the_distances_of_all_its_positions),
        cmocka_unit_test(a_pyraminx_is_at_least_six_moves_from_solved),
        cmocka_unit_test(big_cubes_get_random_moves_that_do_not_merge),
        cmocka_unit_test(a_seed_gives_the_positions_that_it_always_has),
        cmocka_unit_test(a_pyraminx_scramble_is_eleven_moves_and_then_its_tips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
