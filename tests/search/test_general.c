/* The general search, against other programs' figures and against trying every sequence. */
#include "model/pieces.h"
#include "notation/slot_name.h"
#include "puzzles/cube/geometry.h"
#include "search/general/searcher.h"
#include "search/holding.h"
#include "support/test.h"

#define MIXED "F L2 F' U2 R2 B' U2 B' R2 F' D2 L2 D' R B2 L2 B U' F2 D"

typedef struct {
    const char *moves, *goal;
    Metric metric;
    int count; /* 0 for one, and -1 for every shortest. */
    bool any_colour, any_auf, niss;
    size_t memory;
} Asked;

static Question question_of(const Puzzle *puzzle, Asked asked)
{
    Question question = {.goal = goal_whole(puzzle),
                         .metric = asked.metric,
                         .count = asked.count < 0 ? EVERY_SHORTEST
                                  : asked.count   ? asked.count
                                                  : 1,
                         .any_colour = asked.any_colour,
                         .any_auf = asked.any_auf,
                         .niss = asked.niss,
                         .memory = asked.memory ? asked.memory : 256 << 20};
    Error error;
    if ((asked.goal && *asked.goal && !goal_parse(puzzle, asked.goal, &question.goal, &error)) ||
        (asked.moves && *asked.moves &&
         !families_parse(puzzle, asked.moves, &question.families, &error)))
        fail_msg("%s", error.message);
    return question;
}

#define SEARCHER(puzzle, ...) searcher_create(puzzle, question_of(puzzle, (Asked){__VA_ARGS__}))

/* From the stickers alone. */
static Answer ask(Searcher *searcher, State state, int jobs)
{
    Answer answer = {0};
    SolveRequest request = {
        .max_moves = ANY_LENGTH, .optimal = true, .control = &(SearchControl){.jobs = jobs}};
    SearchStatus status = searcher_solve(searcher, &state, NULL, &request, &answer);
    assert_int_equal(status, answer.refused ? SEARCH_IMPOSSIBLE : SEARCH_FOUND);
    return answer;
}

static State state_after(const Puzzle *puzzle, const Alg *scramble, const Solution *solution)
{
    Alg all = {0};
    alg_add_inverse(&all, &solution->on_inverse);
    alg_add_all(&all, scramble);
    alg_add_all(&all, &solution->moves);
    State state = alg_state(puzzle, &all);
    alg_free(&all);
    return state;
}

static bool are_home(const Puzzle *puzzle, const State *state, const char *pieces)
{
    for (char name[8]; *pieces; pieces += strlen(name) + (pieces[strlen(name)] == ' ')) {
        unsigned faces;
        int first;
        assert_int_equal(sscanf(pieces, "%7s", name), 1);
        assert_true(slot_name_read(puzzle, name, &faces, &first));
        for (int place = 0; place < puzzle->place_count; place++)
            if (puzzle->pieces[puzzle->places[place].piece].faces == faces &&
                state->stickers[place] != puzzle->places[place].face)
                return false;
    }
    return true;
}

static Alg random_moves(const Puzzle *puzzle, const Alg *families, int count, Random *random)
{
    Alg moves = {0};
    while (count-- > 0) {
        Move move = families->moves[random_below(random, (uint32_t)families->count)];
        int times = 1 + (int)random_below(random, puzzle->step_count / move.amount - 1);
        alg_add(&moves, move_with_amount(puzzle, move, times * move.amount));
    }
    return moves;
}

/* The top and the bottom have only their two colours, and the middle layer's edges are not flipped.
 */
static bool is_domino(const Puzzle *puzzle, const State *state)
{
    for (int place = 0; place < puzzle->place_count; place++) {
        const Place *at = &puzzle->places[place];
        bool counts = at->face % 3 == FACE_U || at->layer[AXIS_U] == 1;
        if (counts && state->stickers[place] % 3 != at->face % 3)
            return false;
    }
    return true;
}

TEST(lengths_agree_with_twsearch)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Searcher *searcher = NULL;
    char job[16] = "";
    for (Vectors rows = vectors_open("searches.tsv"); vectors_next(&rows);) {
        const char *moves = rows.fields[1], *goal = rows.fields[2];
        if (strcmp(job, rows.fields[0]) != 0) {
            searcher_free(searcher);
            searcher = SEARCHER(puzzle, .moves = moves, .goal = goal);
            snprintf(job, sizeof job, "%s", rows.fields[0]);
        }
        State state = test_state(puzzle, rows.fields[3]);
        Answer answer = ask(searcher, state, 1);
        assert_int_equal(answer.solutions.items[0].length, strtol(rows.fields[4], NULL, 10));
        alg_apply(puzzle, &answer.solutions.items[0].moves, &state);
        assert_true(*moves                    ? state_is_solved(puzzle, &state)
                    : strcmp(goal, "dr") == 0 ? is_domino(puzzle, &state)
                                              : are_home(puzzle, &state, goal));
        solutions_free(&answer.solutions);
    }
    searcher_free(searcher);
}

/* Counts the ways to spend just `left` and end solved, with no table and no key. */
static int count_ways(const Puzzle *puzzle, const MoveSet *set, const State *state, uint64_t barred,
                      int left, const char *pieces)
{
    if (left == 0)
        return pieces ? are_home(puzzle, state, pieces) : state_is_solved(puzzle, state);
    int ways = 0;
    for (int move = 0; move < set->count; move++)
        if (set->cost[move] <= left && move_set_allows(set, barred, move)) {
            State next = *state;
            state_turn(puzzle, &next, set->moves[move]);
            ways += count_ways(puzzle, set, &next, move_set_barred(set, barred, move),
                               left - set->cost[move], pieces);
        }
    return ways;
}

static void check_every_shortest(const Puzzle *puzzle, const Alg *families, Metric metric,
                                 const char *pieces, Random *random)
{
    static MoveSet set;
    move_set_init(&set, puzzle, families, metric);
    Question question = question_of(puzzle, (Asked){.goal = pieces, metric, .count = -1});
    alg_add_all(&question.families, families);
    Searcher *searcher = searcher_create(puzzle, question);
    for (int round = 0; round < 4; round++) {
        Alg scramble = random_moves(puzzle, families, 7, random);
        while (set.sequences[metric_length(puzzle, metric, &scramble)] > 4000)
            scramble.count--;
        State state = alg_state(puzzle, &scramble);
        int length = 0, ways;
        while (!(ways = count_ways(puzzle, &set, &state, 0, length, pieces)))
            length++;
        Answer answer = ask(searcher, state, 1);
        assert_int_equal(answer.solutions.count, ways);
        for (const Solution *one = answer.solutions.items; ways-- > 0; one++) {
            State end = state_after(puzzle, &scramble, one);
            assert_true(pieces ? are_home(puzzle, &end, pieces) : state_is_solved(puzzle, &end));
            assert_int_equal(metric_length(puzzle, metric, &one->moves), length);
        }
        solutions_free(&answer.solutions);
        alg_free(&scramble);
    }
    searcher_free(searcher);
}

static void name_pieces(const Puzzle *puzzle, int count, Text *text)
{
    for (int slot = 0; count > 0 && slot < puzzle->piece_count; slot++)
        if (puzzle->pieces[slot].place_count == 2 + (puzzle->layer_count == 2)) {
            text_add(text, text->length ? " " : "");
            slot_name(puzzle, (PieceId)slot, text);
            text->length = strcspn(text->bytes, "abcdefghijklmnopqrstuvwxyz0123456789");
            text->bytes[text->length] = '\0';
            count--;
        }
}

TEST(every_shortest_solution_is_found_on_every_puzzle_in_every_metric)
{
    Random random = random_seeded(1);
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);

        Text pieces = {0};
        name_pieces(puzzle, 2, &pieces);
        for (Metric metric = 0; metric < METRICS; metric++) {
            Alg faces = {0}, all = {0}, few = {0};
            families_usual(puzzle, METRIC_HTM, false, &faces);
            families_usual(puzzle, METRIC_STM, false, &all);
            for (size_t i = 0; i < 3; i++)
                alg_add(&few, all.moves[(metric + i * all.count / 3 + i % 2) % all.count]);
            if (move_same_layers(few.moves[1], few.moves[2]))
                few.count--;
            check_every_shortest(puzzle, &few, metric, NULL, &random);
            check_every_shortest(puzzle, &faces, metric, text_string(&pieces), &random);
            alg_free(&faces);
            alg_free(&all);
            alg_free(&few);
        }
        text_free(&pieces);
    }
}

TEST(keeping_a_corner_still_changes_no_length)
{
    Random random = random_seeded(2);
    for (PuzzleKind kind = PUZZLE_3X3; kind <= PUZZLE_5X5; kind++)
        for (Metric metric = 0; metric < METRICS; metric++) {
            const Puzzle *puzzle = test_puzzle(kind);
            Question named = question_of(puzzle, (Asked){.metric = metric, .count = 2});
            families_usual(puzzle, metric, false, &named.families);
            Alg scramble = random_moves(puzzle, &named.families, 4, &random);
            Searcher *plain = searcher_create(puzzle, named);
            Searcher *still = SEARCHER(puzzle, .metric = metric, .count = -1);
            State state = alg_state(puzzle, &scramble);
            Answer found = ask(still, state, 1);
            const Solution *best = found.solutions.items;
            SolveRequest request = {.max_moves = best->length};
            Answer expected = {0};
            assert_int_equal(searcher_solve(plain, &state, NULL, &request, &expected),
                             SEARCH_FOUND);
            assert_int_equal(expected.solutions.items[0].length, best->length);
            assert_int_equal(metric_length(puzzle, metric, &best->moves), best->length);
            state = state_after(puzzle, &scramble, best);
            assert_true(state_is_solved(puzzle, &state));
            solutions_free(&found.solutions);
            solutions_free(&expected.solutions);
            searcher_free(plain);
            searcher_free(still);
            alg_free(&scramble);
        }
}

TEST(named_goals_ask_for_the_right_things)
{
    static const struct {
        const char *goal, *keeps, *spoils;
    } goals[] = {
        {"cross", "R U R' L' U L B U B' F' U F", "D"},
        {"xcross", "L' U L R' U R", "R U R'"},
        {"xxcross", "L' U L L U L'", "R' U R"},
        {"eo", "R U L D F2 B2", "F"},
        {"eoline", "R U L", "F2"},
        {"eocross", "R U R' L U L'", "F U F'"},
        {"dr", "U R2 D F2 U' L2 B2", "R"},
        {"htr", "U2 R2 F2 D2 L2 B2 U2 F2", "U"},
        {"htr", "R2 F2", "R2 B2 R F R' B2 R F' R"},
        {"2x2x2", "R U F", "B"},
        {"2x2x3", "R U", "F"},
        {"first-block", "R U M Rw", "F"},
        {"f2l", "F R U R' U' F'", "R U R'"},
        {"oll", "U R2 B2 R F R' B2 R F' R", "R U R' U R U2 R'"},
        {"oll", "U2", "F R U R' U' F'"},
    };
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        Searcher *searcher = SEARCHER(puzzle, .goal = goals[i].goal, METRIC_STM);
        for (int spoilt = 0; spoilt < 2; spoilt++) {
            State state = test_state(puzzle, spoilt ? goals[i].spoils : goals[i].keeps);
            Answer answer = {0};
            assert_int_equal(searcher_solve(searcher, &state, NULL, &(SolveRequest){0}, &answer),
                             spoilt ? SEARCH_IMPOSSIBLE : SEARCH_FOUND);
            assert_false(answer.refused);
            solutions_free(&answer.solutions);
        }
        searcher_free(searcher);
    }
}

static void check_reach(const char *name, const char *goal_text, const char *moves,
                        const char *mixing)
{
    const Puzzle *puzzle = test_puzzle_named(name);
    Question question = question_of(puzzle, (Asked){.moves = moves, .goal = goal_text});
    Reach *reach = reach_create(puzzle, &question.families, &question.goal.pattern);
    Patterns reachable = {0};
    patterns_add(&reachable, &question.goal.pattern);
    patterns_close(puzzle, &reachable, &question.families);
    Alg mixers = {0};
    assert_true(families_parse(puzzle, mixing, &mixers, &(Error){0}));
    Random random = random_seeded(3);
    int outcomes[2] = {0};
    for (int i = 0; i < 600; i++) {
        Alg scramble = random_moves(puzzle, &mixers, i % 12, &random);
        Pattern pattern = question.goal.pattern;
        alg_apply(puzzle, &scramble, &pattern);
        size_t known = reachable.count;
        patterns_add(&reachable, &pattern);
        bool is_reachable = reachable.count == known;
        reachable.count = known;
        assert_int_equal(reach_obstacle(reach, &pattern) == 0, is_reachable);
        outcomes[is_reachable]++;
        alg_free(&scramble);
    }
    assert_true(outcomes[false] > 50 && outcomes[true] > 50);
    alg_free(&mixers);
    alg_free(&question.families);
    free(reachable.patterns);
    reach_free(reach);
}

TEST(what_can_be_reached_is_known_exactly_also_where_pieces_look_alike)
{
    check_reach("3x3", "UFR UFL UBR UBL DFR DFL DBR DBL", "U2 R2 F2 D2", "U R2 F2");
    check_reach("3x3", "eo", "F U R2", "F U R B");
    check_reach("2x2", "face", "R U", "R U F");
    check_reach("4x4", "U", "Rw2 U Fw2", "Rw U Fw2");
    check_reach("4x4", "U F", "Rw2 Uw2 Fw2", "Rw2 Uw2 Fw2 U");
    check_reach("skewb", "face", "R U", "R U L");
}

static int shortest(Searcher *searcher, State state)
{
    Answer answer = ask(searcher, state, 1);
    int length = answer.solutions.items[0].length;
    solutions_free(&answer.solutions);
    return length;
}

TEST(any_colour_is_the_best_of_every_holding)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Searcher *fixed = SEARCHER(puzzle, .goal = "cross");
    Searcher *neutral = SEARCHER(puzzle, .goal = "cross", .any_colour = true);
    Random random = random_seeded(4);
    for (int i = 0; i < 10; i++) {
        State state = test_random_state(puzzle, &random);
        int best = INT_MAX;
        for (int holding = 0; holding < puzzle->holding_count; holding++) {
            State held = state;
            state_hold(puzzle, &held, holding);
            int length = shortest(fixed, held);
            best = length < best ? length : best;
        }
        Answer answer = ask(neutral, state, 1);
        assert_int_equal(answer.solutions.items[0].length, best);
        alg_apply(puzzle, &answer.solutions.items[0].moves, &state);
        state = recolour_for_holding(puzzle, &state, state_holding(puzzle, &state));
        assert_true(are_home(puzzle, &state, "DF DR DB DL"));
        solutions_free(&answer.solutions);
    }
    searcher_free(fixed);
    searcher_free(neutral);
}

/* The ways to split `left` between the inverse and the scramble, by trying them all. */
static int count_niss_ways(const Puzzle *puzzle, const MoveSet *set, const Permutation *position,
                           uint64_t barred, int left, const char *pieces)
{
    State state = state_solved(puzzle);
    state_permute(puzzle, &state, position);
    int ways = count_ways(puzzle, set, &state, 0, left, pieces);
    for (int move = 0; left > 0 && move < set->count; move++)
        if (move_set_allows(set, barred, move)) {
            Permutation next = *position;
            permutation_precede(puzzle, &next, move_inverse(set->moves[move]));
            ways += count_niss_ways(puzzle, set, &next, move_set_barred(set, barred, move),
                                    left - 1, pieces);
        }
    return ways;
}

TEST(niss_finds_every_split_between_the_scramble_and_its_inverse)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    const char *pieces = "DF DR FR";
    static MoveSet set;
    Alg families = {0};
    assert_true(families_parse(puzzle, "R U F D", &families, &(Error){0}));
    move_set_init(&set, puzzle, &families, METRIC_HTM);
    Searcher *searcher = SEARCHER(puzzle, "R U F D", pieces, .count = -1, .niss = true);
    Random random = random_seeded(5);
    for (int i = 0; i < 6; i++) {
        Alg scramble = random_moves(puzzle, &families, 20, &random);
        State state = alg_state(puzzle, &scramble);
        Permutation position = permutation_of_state(puzzle, &state);
        int length = 0, ways;
        while (!(ways = count_niss_ways(puzzle, &set, &position, 0, length, pieces)))
            length++;
        Answer answer = ask(searcher, state, 1);
        assert_int_equal(answer.solutions.count, ways);
        for (const Solution *one = answer.solutions.items; ways-- > 0; one++) {
            State end = state_after(puzzle, &scramble, one);
            assert_true(are_home(puzzle, &end, pieces));
            assert_int_equal(one->length, length);
        }
        solutions_free(&answer.solutions);
        alg_free(&scramble);
    }
    searcher_free(searcher);
    alg_free(&families);
}

TEST(niss_in_another_holding_reads_as_usual)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Searcher *searcher =
        SEARCHER(puzzle, .goal = "cross", .count = 40, .any_colour = true, .niss = true);
    Alg scramble = alg_of(puzzle, MIXED " Rw");
    Answer answer = ask(searcher, alg_state(puzzle, &scramble), 1);
    int on_inverse = 0;
    for (size_t i = 0; i < answer.solutions.count; i++) {
        State end = state_after(puzzle, &scramble, &answer.solutions.items[i]);
        end = recolour_for_holding(puzzle, &end, state_holding(puzzle, &end));
        assert_true(are_home(puzzle, &end, "DF DR DB DL"));
        on_inverse += answer.solutions.items[i].on_inverse.count > 0;
    }
    assert_in_range(on_inverse, 1, 40);
    solutions_free(&answer.solutions);
    searcher_free(searcher);
    alg_free(&scramble);
}

TEST(free_aufs_give_the_same_length_by_either_search)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Alg scramble = alg_of(puzzle, "U R U R' U' R' F R2 U' R' U' R U R' F' U2");
    for (int count = 1; count <= 2; count++) {
        Searcher *searcher = SEARCHER(puzzle, .count = count, .any_auf = true);
        Answer answer = ask(searcher, alg_state(puzzle, &scramble), 1);
        for (int i = 0; i < count; i++) {
            assert_int_equal(answer.solutions.items[i].length, 10);
            State end = state_after(puzzle, &scramble, &answer.solutions.items[i]);
            assert_true(state_is_solved(puzzle, &end));
        }
        solutions_free(&answer.solutions);
        searcher_free(searcher);
    }
    alg_free(&scramble);
}

TEST(the_answer_depends_on_neither_threads_nor_memory)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Text lists[2] = {{0}};
    for (int i = 0; i < 2; i++) {
        Searcher *searcher =
            SEARCHER(puzzle, .goal = "xxcross", .count = 30, .memory = i ? 4 << 20 : 0);
        Answer answer = ask(searcher, test_state(puzzle, MIXED), i ? 3 : 1);
        assert_int_equal(answer.solutions.count, 30);
        for (const Solution *one = answer.solutions.items; one < answer.solutions.items + 30;
             one++) {
            assert_true(one == answer.solutions.items || one[-1].length < one->length ||
                        one[-1].effort <= one->effort);
            solution_format(puzzle, one, &lists[i]);
        }
        solutions_free(&answer.solutions);
        searcher_free(searcher);
    }
    assert_string_equal(text_string(&lists[0]), text_string(&lists[1]));
    text_free(&lists[0]);
    text_free(&lists[1]);
}

/* A batch builds tables of efforts, which a list of every shortest solution does without. */
TEST(a_long_batch_still_gets_the_most_pleasant_of_the_shortest)
{
    static const Asked jobs[] = {{.goal = "eo"},
                                 {.goal = "eoline", .metric = METRIC_QTM},
                                 {.goal = "cross", .any_auf = true},
                                 {.goal = "FR DFR", .niss = true}};
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    Alg families = alg_of(puzzle, "R U F L D B");
    Random random = random_seeded(1);
    for (size_t job = 0; job < COUNT_OF(jobs); job++) {
        Asked every = jobs[job];
        every.count = -1;
        Searcher *for_one = searcher_create(puzzle, question_of(puzzle, jobs[job]));
        Searcher *for_all = searcher_create(puzzle, question_of(puzzle, every));
        for (int i = 0; i < 600; i++) {
            Alg scramble = random_moves(puzzle, &families, 25, &random);
            State state = alg_state(puzzle, &scramble);
            Answer one = ask(for_one, state, 1), all = ask(for_all, state, 1);
            assert_int_equal(one.solutions.items->length, all.solutions.items->length);
            assert_int_equal(one.solutions.items->effort, all.solutions.items->effort);
            solutions_free(&one.solutions);
            solutions_free(&all.solutions);
            alg_free(&scramble);
        }
        searcher_free(for_one);
        searcher_free(for_all);
    }
    alg_free(&families);
}

TEST(right_and_top_turns_without_regrips_are_the_most_pleasant)
{
    static const char *const from_best[] = {"R U R' U'", "R U R U R", "R F R' F'", "R B R' B'"};
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    for (int i = 0, before = -1; i < (int)COUNT_OF(from_best); i++) {
        Alg moves = alg_of(puzzle, from_best[i]);
        assert_true(comfort_effort(puzzle, &moves) > before);
        before = comfort_effort(puzzle, &moves);
        alg_free(&moves);
    }
}

TEST(every_piece_has_a_name_of_its_own)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const Puzzle *puzzle = test_puzzle(kind);
        Text names = {0}, name = {0};
        for (int slot = 0; slot < puzzle->piece_count; slot++) {
            text_clear(&name);
            text_printf(&name, "[%s ", piece_kind_name(puzzle->pieces[slot].kind));
            slot_name(puzzle, (PieceId)slot, &name);
            text_add(&name, "]");
            assert_null(strstr(text_string(&names), text_string(&name)));
            text_add(&names, text_string(&name));
        }
        text_free(&names);
        text_free(&name);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_agree_with_twsearch),
        cmocka_unit_test(every_shortest_solution_is_found_on_every_puzzle_in_every_metric),
        cmocka_unit_test(keeping_a_corner_still_changes_no_length),
        cmocka_unit_test(named_goals_ask_for_the_right_things),
        cmocka_unit_test(what_can_be_reached_is_known_exactly_also_where_pieces_look_alike),
        cmocka_unit_test(any_colour_is_the_best_of_every_holding),
        cmocka_unit_test(niss_finds_every_split_between_the_scramble_and_its_inverse),
        cmocka_unit_test(niss_in_another_holding_reads_as_usual),
        cmocka_unit_test(free_aufs_give_the_same_length_by_either_search),
        cmocka_unit_test(the_answer_depends_on_neither_threads_nor_memory),
        cmocka_unit_test(a_long_batch_still_gets_the_most_pleasant_of_the_shortest),
        cmocka_unit_test(right_and_top_turns_without_regrips_are_the_most_pleasant),
        cmocka_unit_test(every_piece_has_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
