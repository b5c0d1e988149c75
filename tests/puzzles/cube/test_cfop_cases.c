#include "model/pieces.h"
#include "puzzles/cube/cfop/cfop.h"
#include "puzzles/cube/geometry.h"
#include "support/sets.h"
#include "support/test.h"

#define CUBE test_puzzle(PUZZLE_3X3)

enum { SIDES = 4, STICKERS = 54 };

/* The vectors hold a cube with the U face on top, so its cross is yellow. */
static const Colour cross = YELLOW;

typedef struct {
    const CaseSet *set;
    char pictures[MAX_CASES][STICKERS];
    int met[MAX_CASES];
    int already_done;
} Census;

static Census census_begin(const CaseSet *set)
{
    Census census = {.set = set};
    int rows = 0;
    for (Vectors vectors = vectors_open("cases.tsv"); vectors_next(&vectors);) {
        if (strcmp(vectors.fields[0], set->name) != 0)
            continue;
        int index = case_index(set, vectors.fields[1]);
        assert_in_range(index, 0, set->count - 1);
        for (int place = 0; place < STICKERS; place++)
            census.pictures[index][place] = vectors.fields[2][place + place / 9];
        rows++;
    }
    assert_int_equal(rows, set->count);
    return census;
}

static void turn_top(State *state)
{
    state_turn(CUBE, state, move_of_face(CUBE, FACE_U, 0, 0, 1));
}

/* A last layer is the same case whichever side colour is which, as long as their order holds. */
static bool looks_like(State state, const char *picture, bool any_colours)
{
    static const uint8_t next_side[] = {FACE_U, FACE_F, FACE_L, FACE_D, FACE_B, FACE_R};
    for (int shift = 0; shift < (any_colours ? SIDES : 1); shift++) {
        for (int turn = 0; turn < SIDES; turn++, turn_top(&state)) {
            int place = 0;
            while (place < STICKERS &&
                   (picture[place] == '-' || picture[place] == "URFDLB"[state.stickers[place]]))
                place++;
            if (place == STICKERS)
                return true;
        }
        for (int place = 0; place < STICKERS; place++)
            state.stickers[place] = next_side[state.stickers[place]];
    }
    return false;
}

static bool reaches_goal(const CaseSet *set, State state, const Alg *algorithm)
{
    CfopStage goal = set == test_set("f2l")   ? CFOP_LAST_PAIR
                     : set == test_set("oll") ? CFOP_ORIENTED
                                              : CFOP_PERMUTED;
    for (int before = 0; before < SIDES; before++, turn_top(&state)) {
        State after = state;
        alg_apply(CUBE, algorithm, &after);
        assert_int_equal(after.stickers[puzzle_place(CUBE, FACE_D, 1, 1)], cross);
        for (int turn = 0; turn < SIDES; turn++, turn_top(&after))
            if (cfop_stage(CUBE, &after, cross) >= goal)
                return true;
    }
    return false;
}

/* The state must be done already, or be exactly one case, which that case's algorithm solves. */
static void census_count(Census *census, const State *state)
{
    const CaseSet *set = census->set;
    int matches = reaches_goal(set, *state, &(Alg){0});
    census->already_done += matches;
    for (int i = 0; i < set->count; i++) {
        if (!looks_like(*state, census->pictures[i], set == test_set("pll")))
            continue;
        if (!reaches_goal(set, *state, &set->cases[i].algorithm))
            fail_msg("%s %s is not solved by its algorithm", set->title, set->cases[i].name);
        assert_int_equal(case_recognise(CUBE, set, state), i);
        census->met[i]++;
        matches++;
    }
    assert_int_equal(matches, 1);
}

static void census_end(Census *census, int case_count, int state_count)
{
    assert_int_equal(census->set->count, case_count);
    int states = census->already_done;
    for (int i = 0; i < case_count; i++) {
        assert_true(census->met[i] > 0);
        states += census->met[i];
    }
    assert_int_equal(states, state_count);
}

/* The top layer's four slots of a kind, and then that of the front-right pair. */
static void find_slots(PieceKind kind, PieceId slots[SIDES + 1])
{
    for (int i = 0, found = 0; i < CUBE->piece_count; i++)
        if (CUBE->pieces[i].kind == kind && CUBE->places[CUBE->pieces[i].places[0]].face == FACE_U)
            slots[found++] = (PieceId)i;
    slots[SIDES] = CUBE->places[puzzle_place(CUBE, FACE_F, kind == PIECE_EDGE ? 1 : 2, 2)].piece;
}

static void count_if_possible(Census *census, const State *state)
{
    Flaw flaw;
    if (state_is_possible(CUBE, state, &flaw))
        census_count(census, state);
}

TEST(the_57_oll_cases_cover_all_216_orientations)
{
    PieceId corners[SIDES + 1] = {0}, edges[SIDES + 1] = {0};
    find_slots(PIECE_CORNER, corners);
    find_slots(PIECE_EDGE, edges);
    Census census = census_begin(test_set("oll"));
    for (int code = 0; code < 6 * 6 * 6 * 6; code++) {
        State state = state_solved(CUBE);
        for (int i = 0, rest = code; i < SIDES; i++, rest /= 6) {
            piece_put(CUBE, &state, corners[i], (Occupant){corners[i], (uint8_t)(rest % 3)});
            piece_put(CUBE, &state, edges[i], (Occupant){edges[i], (uint8_t)(rest % 2)});
        }
        count_if_possible(&census, &state);
    }
    census_end(&census, 57, 216);
}

/* Puts the top pieces in the `code`th of their 24 orders. */
static void arrange(State *state, const PieceId *slots, int code)
{
    PieceId left[SIDES];
    memcpy(left, slots, sizeof left);
    for (int count = SIDES; count > 0; code /= count--) {
        piece_put(CUBE, state, slots[count - 1], (Occupant){left[code % count], 0});
        left[code % count] = left[count - 1];
    }
}

TEST(the_21_pll_cases_cover_all_288_permutations)
{
    PieceId corners[SIDES + 1] = {0}, edges[SIDES + 1] = {0};
    find_slots(PIECE_CORNER, corners);
    find_slots(PIECE_EDGE, edges);
    Census census = census_begin(test_set("pll"));
    for (int code = 0; code < 24 * 24; code++) {
        State state = state_solved(CUBE);
        arrange(&state, corners, code % 24);
        arrange(&state, edges, code / 24);
        count_if_possible(&census, &state);
    }
    census_end(&census, 21, 288);
}

/* The rest of the top layer makes no difference to a pair, so it need not be a possible one. */
static void displace(State *state, const PieceId *slots, int code)
{
    PieceId slot = slots[code % (SIDES + 1)], home = slots[SIDES];
    piece_put(CUBE, state, home, (Occupant){slot, 0});
    piece_put(CUBE, state, slot, (Occupant){home, (uint8_t)(code / (SIDES + 1))});
}

TEST(the_41_f2l_cases_cover_all_150_placings_of_a_pair)
{
    PieceId corners[SIDES + 1] = {0}, edges[SIDES + 1] = {0};
    find_slots(PIECE_CORNER, corners);
    find_slots(PIECE_EDGE, edges);
    Census census = census_begin(test_set("f2l"));
    for (int code = 0; code < 15 * 10; code++) {
        State state = state_solved(CUBE);
        displace(&state, corners, code % 15);
        displace(&state, edges, code / 15);
        census_count(&census, &state);
    }
    census_end(&census, 41, 150);
}

static const char *chosen_names(const CaseSet *set, const char *list)
{
    static char names[256];
    static Error error;
    bool chosen[MAX_CASES];
    if (!cases_parse(set, list, chosen, &error))
        return error.message;
    int length = 0;
    for (int i = 0; i < set->count; i++)
        if (chosen[i])
            length += sprintf(names + length, "%s ", set->cases[i].name);
    return names;
}

TEST(cases_are_chosen_by_name_nickname_group_or_range)
{
    assert_string_equal(chosen_names(test_set("oll"), "3, 21-23,anti-sune"), "3 21 22 23 26 ");
    assert_string_equal(chosen_names(test_set("oll"), "T shape"), "33 45 ");
    assert_string_equal(chosen_names(test_set("pll"), "t,ga-gd"), "Ga Gb Gc Gd T ");
    assert_string_equal(chosen_names(test_set("pll"), "G"), "Ga Gb Gc Gd ");
    assert_string_equal(chosen_names(test_set("pll"), "J perms,T-perm,EPLL"), "H Ja Jb T Ua Ub Z ");
    assert_string_equal(chosen_names(test_set("oll"), "ocll"), "21 22 23 24 25 26 27 ");
    assert_string_equal(chosen_names(test_set("oll"), "1-4,OLL 9,antisune"), "1 2 3 4 9 26 ");
    assert_string_equal(chosen_names(test_set("coll"), "H,as1"), "AS 1 H 1 H 2 H 3 H 4 ");
    assert_contains(chosen_names(test_set("oll"), "4-1"), "no case '4-1'");
    assert_contains(chosen_names(test_set("oll"), "58"), "from 1 to 57");
    assert_contains(chosen_names(test_set("oll"), "9-3"), "no case '9-3'");
    assert_contains(chosen_names(test_set("oll"), "Bowtei"), "did you mean 'Bowtie'");
    assert_contains(chosen_names(test_set("pll"), "T,"), "no case ''");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_57_oll_cases_cover_all_216_orientations),
        cmocka_unit_test(the_21_pll_cases_cover_all_288_permutations),
        cmocka_unit_test(the_41_f2l_cases_cover_all_150_placings_of_a_pair),
        cmocka_unit_test(cases_are_chosen_by_name_nickname_group_or_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
