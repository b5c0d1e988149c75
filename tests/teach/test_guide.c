#include "puzzles/cube/geometry.h"
#include "render/scene/face.h"
#include "support/picture.h"
#include "support/test.h"
#include "teach/core.h"
#include "teach/guide.h"
#include "teach/pattern.h"
#include "teach/rule.h"
#include "teach/wording.h"
#include "ui/screens/learn/page_picture.h"

/* Every method of the puzzle, from a few first colours. */
static void check_guides(PuzzleKind kind, void (*check)(const Guide *guide))
{
    const Puzzle *puzzle = test_puzzle(kind);
    for (const Method *const *method = puzzle->type->methods; *method; method++)
        for (Colour first = 0; first < CUBE_COLOURS; first += 2) {
            Teacher *teacher = teacher_of_method(puzzle, *method, first);
            Guide guide = guide_create(teacher);
            check(&guide);
            guide_free(&guide);
            teacher_free(teacher);
        }
}

static void each_small_guide(void (*check)(const Guide *guide))
{
    check_guides(PUZZLE_2X2, check);
    check_guides(PUZZLE_3X3, check);
    check_guides(PUZZLE_PYRAMINX, check);
}

static void each_guide(void (*check)(const Guide *guide))
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind = next_with_guide(kind))
        check_guides(kind, check);
}

static void fail_at(const Guide *guide, const Page *page, const char *fault)
{
    fail_msg("%s, %s, step %d: \"%s\" %s", guide->teacher->puzzle->name,
             guide->teacher->method->name, page->step + 1, text_string(&page->title), fault);
}

/* Only a rule without a sequence is pictured before its turn, since that turn is all it has. */
static bool shows_its_rule(const Teacher *teacher, const Page *page)
{
    const Teacher *reader = teacher_for_step(teacher, teacher->method->steps[page->step]);
    State state = page->state;
    if (page->turn_varies)
        alg_apply(teacher->puzzle, &page->moves, &state);
    if (reader != teacher)
        state = core_state(teacher, &state);
    State target = teacher_target(reader, &state);
    return pattern_holds(reader, page->rule->sees, &state, &target);
}

static void check_examples_are_their_cases(const Guide *guide)
{
    const Teacher *teacher = guide->teacher;
    for (const Page *page = guide->pages; page < guide->pages + guide->count; page++) {
        if (page->kind != PAGE_EXAMPLE)
            continue;
        /* A big cube's centres count in any order, and other examples may be in mid-sequence. */
        int done = teacher_steps_done(teacher, &page->state);
        if (page->rule ? done != page->step : done > page->step && !teacher->method->reduction)
            fail_at(guide, page, "is not of its step");
        if (!page->rule)
            continue;
        if (!shows_its_rule(teacher, page))
            fail_at(guide, page, "is not the case that its rule looks for");
        State state = page->state;
        alg_apply(teacher->puzzle, &page->moves, &state);
        if (!page->rule->example_rest && !state_is_solved(teacher->puzzle, &state))
            fail_at(guide, page, "does not end solved");
    }
}

TEST(each_picture_is_the_case_that_its_rule_describes)
{
    each_guide(check_examples_are_their_cases);
}

static bool is_pictured(const Teacher *teacher, const Page *page, PlaceId place)
{
    if (picture_shows(teacher->puzzle, place, page->from_below))
        return true;
    if (!page_needs_diagram(teacher, page))
        return false;
    CaseDiagram diagram = page_diagram(teacher, page);
    if (diagram.puzzle != teacher->puzzle)
        place = core_place(teacher, place);
    Scene scene;
    last_layer_scene(&scene, diagram.puzzle, diagram.face, (Box){{0, 0}, {1, 1}}, 0, 1);
    for (const Polygon *sticker = scene.polygons; sticker < scene_end(&scene); sticker++)
        if (sticker->place == place)
            return true;
    return false;
}

/* Every marked piece shows, and so does its first colour, by which all but a wing are sought. */
static void check_pieces_show(const Guide *guide)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    for (const Page *page = guide->pages; page < guide->pages + guide->count; page++) {
        if (page->kind != PAGE_EXAMPLE)
            continue;
        if (place_set_is_empty(&page->marks.piece) && !page->from_above)
            fail_at(guide, page, "marks no piece");
        for (const Piece *piece = puzzle->pieces; piece < puzzle->pieces + puzzle->piece_count;
             piece++) {
            if (!place_set_has(&page->marks.piece, piece->places[0]))
                continue;
            bool shows = false;
            for (int i = 0; i < piece->place_count; i++) {
                bool seen = is_pictured(guide->teacher, page, piece->places[i]);
                shows |= seen;
                if (!seen && piece->kind != PIECE_WING &&
                    page->state.stickers[piece->places[i]] == guide->teacher->first_face)
                    fail_at(guide, page, "hides its first colour");
            }
            if (!shows)
                fail_at(guide, page, "hides its piece");
        }
    }
}

TEST(each_example_is_seen_from_where_its_piece_shows)
{
    each_guide(check_pieces_show);
}

static void check_goals_show(const Guide *guide)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    for (const Page *page = guide->pages; page < guide->pages + guide->count; page++) {
        bool shows = place_set_is_empty(&page->marks.goal);
        for (PlaceId place = 0; place < puzzle->place_count && !shows; place++)
            shows =
                place_set_has(&page->marks.goal, place) && is_pictured(guide->teacher, page, place);
        if (!shows)
            fail_at(guide, page, "hides its goal");
    }
}

TEST(each_example_shows_where_its_piece_goes)
{
    each_guide(check_goals_show);
}

TEST(a_centre_is_pictured_on_top_where_its_lesson_builds_it)
{
    enum { BAR_STEPS = 4 };
    const Puzzle *puzzle = test_puzzle(PUZZLE_4X4);
    Teacher *teacher = teacher_create(puzzle, WHITE);
    Guide guide = guide_create(teacher);
    PlaceId top = puzzle_place(puzzle, FACE_U, 1, 1);
    static const char *const colours[BAR_STEPS] = {"white", "yellow", "green", "red"};
    for (const Page *page = guide.pages; page->step < BAR_STEPS; page++) {
        if (page->kind != PAGE_GOAL)
            continue;
        assert_false(page->from_below || place_set_has(&page->dimmed, top));
        assert_string_equal(sticker_colour_name(puzzle, page->state.stickers[top]),
                            colours[page->step]);
    }
    guide_free(&guide);
    teacher_free(teacher);
}

static void check_figures(const Guide *guide)
{
    static const char *const numbers[] = {"no",   "one",  "two", "three",
                                          "four", "five", "six", "seven"};
    if (guide->teacher->method != guide->teacher->puzzle->type->methods[0])
        return;
    size_t sequences = 0;
    for (size_t i = 0; i < guide->count; i++) {
        sequences += page_introduces(guide->pages, &guide->pages[i]);
        assert_null(strchr(text_string(&guide->pages[i].text), '{'));
    }
    assert_true(sequences < COUNT_OF(numbers));
    Text claim = {0};
    text_printf(&claim, " %s short sequences", numbers[sequences]);
    assert_contains(text_string(&guide->pages[0].text), text_string(&claim));
    text_clear(&claim);
    text_printf(&claim, " %s steps", numbers[teacher_step_count(guide->teacher)]);
    assert_contains(text_string(&guide->pages[0].text), text_string(&claim));
    text_free(&claim);
}

TEST(the_opening_counts_the_steps_and_the_sequences_rightly)
{
    each_small_guide(check_figures);
}

static int claims_of_six;

static void check_six_times_over(const Guide *guide)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    for (const Page *page = guide->pages; page < guide->pages + guide->count; page++) {
        if (!strstr(text_string(&page->text), "six times over"))
            continue;
        char moves[100];
        snprintf(moves, sizeof moves, "(%s)6", moves_text(puzzle, &page->moves));
        State state = test_state(puzzle, moves);
        if (page->moves.count == 0 || !state_is_solved(puzzle, &state))
            fail_at(guide, page, "does not come round in six");
        claims_of_six++;
    }
}

TEST(a_sequence_that_is_said_to_come_round_in_six_does)
{
    each_guide(check_six_times_over);
    assert_true(claims_of_six > 0);
}

TEST(moves_are_put_in_words_as_their_holder_sees_them)
{
    static const char *const cases[][3] = {
        {"3x3", "R", "right side up"},
        {"3x3", "L", "left side down"},
        {"3x3", "U'", "top to the right"},
        {"3x3", "D", "bottom to the right"},
        {"3x3", "F'", "front anticlockwise"},
        {"3x3", "B", "back over to the left"},
        {"3x3", "B2", "back half a turn"},
        {"3x3", "y", "whole cube to the left"},
        {"2x2", "L'", "left side up"},
        {"5x5", "Lw", "2 left layers down"},
        {"5x5", "2U", "2nd top layer to the left"},
        {"5x5", "M", "middle column down"},
        {"7x7", "3L'", "3rd left layer up"},
        {"skewb", "F", "top front right corner, front to top"},
        {"skewb", "F'", "top front right corner, top to front"},
        {"pyraminx", "R", "right corner up"},
        {"pyraminx", "l'", "left tip up"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Puzzle *puzzle = test_puzzle_named(cases[i][0]);
        assert_string_equal(move_words(puzzle, test_move(puzzle, cases[i][1])).text, cases[i][2]);
    }
}

/* On the sheet, the diagram is a case's only picture. */
static void check_diagrams_show_what_moves(const Guide *guide)
{
    const Teacher *teacher = guide->teacher;
    const Puzzle *puzzle = teacher->puzzle;
    for (const Page *page = guide->pages; page < guide->pages + guide->count; page++) {
        if (page->kind != PAGE_EXAMPLE || page->rule)
            continue;
        PlanMarks after = page->marks;
        for (size_t i = 0; i < page->moves.count; i++)
            plan_marks_follow(puzzle, &after, page->moves.moves[i]);
        if (memcmp(&after.piece, &page->marks.piece, sizeof after.piece) == 0)
            continue;
        int face = page_diagram(teacher, page).face;
        bool shows = false;
        for (PlaceId place = 0; place < puzzle->place_count; place++)
            shows |= puzzle->places[place].face == face &&
                     place_set_has(&page->marks.piece, place) &&
                     !place_set_has(&after.piece, place);
        if (!shows)
            fail_at(guide, page, "has a diagram without its piece");
    }
}

static void check_no_command_is_named(const Guide *guide)
{
    for (const Page *page = guide->pages; page < guide->pages + guide->count; page++)
        if (strchr(text_string(&page->text), '`') || strstr(text_string(&page->text), "--"))
            fail_at(guide, page, "names a command");
}

TEST(a_big_cubes_diagram_shows_the_piece_that_moves)
{
    for (PuzzleKind kind = PUZZLE_4X4; kind <= PUZZLE_7X7; kind++)
        check_guides(kind, check_diagrams_show_what_moves);
}

TEST(no_page_names_a_command_as_a_hosts_visitor_has_no_shell)
{
    each_guide(check_no_command_is_named);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_picture_is_the_case_that_its_rule_describes),
        cmocka_unit_test(each_example_is_seen_from_where_its_piece_shows),
        cmocka_unit_test(each_example_shows_where_its_piece_goes),
        cmocka_unit_test(a_centre_is_pictured_on_top_where_its_lesson_builds_it),
        cmocka_unit_test(the_opening_counts_the_steps_and_the_sequences_rightly),
        cmocka_unit_test(a_sequence_that_is_said_to_come_round_in_six_does),
        cmocka_unit_test(moves_are_put_in_words_as_their_holder_sees_them),
        cmocka_unit_test(a_big_cubes_diagram_shows_the_piece_that_moves),
        cmocka_unit_test(no_page_names_a_command_as_a_hosts_visitor_has_no_shell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
