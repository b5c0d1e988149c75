/* Two-look CFOP, full CFOP and Ortega. */
#include "support/later_methods.h"
#include "support/plans.h"
#include "support/test.h"
#include "teach/cases/algorithm_book.h"
#include "teach/coach.h"
#include "teach/pattern.h"

TEST(every_taught_move_is_a_case_of_the_guide)
{
    for (int i = 0; i < LATER_METHODS; i++) {
        int unreached = solve_by_the_guide(&later_methods[i], 150);
        /* Full CFOP has cases too rare for so few solves. */
        assert_in_range(unreached, 0, strcmp(later_methods[i].name, "cfop") == 0 ? 20 : 0);
    }
}

TEST(planning_again_after_any_move_finishes)
{
    Random random = random_seeded(1);
    for (int i = 0; i < LATER_METHODS; i++) {
        Teacher *teacher = later_teacher(later_methods[i].name, (Colour)i);
        replan_with(teacher, 1, &random);
        teacher_free(teacher);
    }
}

TEST(a_slip_gets_the_way_back)
{
    Random random = random_seeded(1);
    for (int i = 0; i < LATER_METHODS; i++) {
        Teacher *teacher = later_teacher(later_methods[i].name, WHITE);
        for (int solve = 0; solve < 3; solve++)
            assert_true(slip_at_every_move(teacher, &random) >= 5);
        teacher_free(teacher);
    }
}

TEST(the_hint_for_each_picture_is_its_own_page)
{
    for (int i = 0; i < LATER_METHODS; i++) {
        Teacher *teacher = later_teacher(later_methods[i].name, GREEN);
        Guide guide = guide_create(teacher);
        for (const Page *page = guide.pages; page < guide.pages + guide.count; page++) {
            if (!page->sequence)
                continue;
            Plan plan = {0};
            State state = page->state;
            teacher_plan_next(teacher, &state, &plan);
            if (!plan.entries->sequence || strcmp(plan.entries->sequence, page->sequence) != 0)
                fail_msg("%s, %s: %s", later_methods[i].name, text_string(&page->title),
                         plan.entries->why);
            plan_free(&plan);
        }
        guide_free(&guide);
        teacher_free(teacher);
    }
}

/* Any nickname is left out. */
static bool is_titled(const Page *page, const char *title)
{
    const char *whole = text_string(&page->title);
    return strncmp(whole, title, strlen(title)) == 0 && strchr(" ", whole[strlen(title)]);
}

static const Page *page_titled(const Guide *guide, const char *title)
{
    for (const Page *page = guide->pages; page < guide->pages + guide->count; page++)
        if (is_titled(page, title))
            return page;
    fail_msg("no page is called %s", title);
    return NULL;
}

TEST(the_words_for_a_case_are_true_of_its_picture)
{
    static const char *const cases[][4] = {
        {"2look", "In the middle, elsewhere", "its place on the right: D' F D;", "RF=D FR=R"},
        {"2look", "Insert: a split pair", "not on the side opposite", "RUF=D UB=F UFR=R"},
        {"2look", "Hide the corner: tops differ", "is on the side opposite", "BUR=D UF=F UBR=R"},
        {"2look", "Hide the corner: tops alike", "edge on the left: R U R';", "UBR=F UL=F LU=R"},
        {"2look", "Hide the edge: white on top", "nearer you: R U2 R';", "UFL=D UR=F RU=R"},
        {"2look", "2-look OLL Line", "left to right", "UL=U UR=U UF!U UB!U"},
        {"2look", "2-look OLL L", "at the back and on the left", "UB=U UL=U UF!U UR!U"},
        {"2look", "2-look OLL Dot", "No edge", "UF!U UR!U UL!U UB!U"},
        {"2look", "2-look OLL Sune", "facing you", "UFL=U FUR=U"},
        {"2look", "2-look OLL Anti-Sune", "back right", "UBR=U LUB=U"},
        {"2look", "2-look OLL H", "left and right", "LUF=U LUB=U RUF=U RUB=U"},
        {"2look", "2-look OLL Pi", "face left", "LUF=U LUB=U FUR=U BUR=U"},
        {"2look", "2-look OLL Headlights", "face you", "FUL=U FUR=U UBL=U UBR=U"},
        {"2look", "2-look OLL Chameleon", "on the right", "UFR=U UBR=U FUL=U BUL=U"},
        {"2look", "2-look OLL Bowtie", "front right corner has yellow facing you",
         "FUR=U UFL=U UBR=U"},
        {"2look", "2-look PLL Adjacent", "on the left", "LUF=LUB RUF!RUB"},
        {"2look", "2-look PLL Diagonal", "No side", "LUF!LUB RUF!RUB FUL!FUR BUL!BUR"},
        {"2look", "2-look PLL Ua", "right headlights", "BU=BUR FU=RUF"},
        {"2look", "2-look PLL Ub", "left headlights", "BU=BUR FU=LUF"},
        {"2look", "2-look PLL H", "across", "FU=BUR RU=LUF"},
        {"2look", "2-look PLL Z", "left headlights", "FU=LUF LU=FUR"},
        {"ortega", "Ortega OLL Sune", "facing you", "UFL=U FUR=U"},
        {"ortega", "Ortega OLL Anti-Sune", "back right", "UBR=U LUB=U"},
        {"ortega", "Ortega OLL H", "faces you", "FUL=U FUR=U BUL=U BUR=U"},
        {"ortega", "Ortega OLL Pi", "face left", "LUF=U LUB=U FUR=U BUR=U"},
        {"ortega", "Ortega OLL Headlights", "face left", "LUF=U LUB=U UFR=U UBR=U"},
        {"ortega", "Ortega OLL Chameleon", "on the right", "UFR=U UBR=U FUL=U BUL=U"},
        {"ortega", "Ortega OLL Bowtie", "front left corner has yellow facing you",
         "FUL=U UFR=U UBL=U"},
        {"ortega", "PBL Adjacent", "on the left", "LUF=LUB RUF!RUB FDL=FDR BDL=BDR"},
        {"ortega", "PBL Diagonal", "no bar", "LUF!LUB RUF!RUB FUL!FUR BUL!BUR FDL=FDR BDL=BDR"},
        {"ortega", "PBL Adjacent-adjacent", "in front too", "FUL=FUR FDL=FDR BUL!BUR BDL!BDR"},
        {"ortega", "PBL Adjacent-diagonal", "in front", "FUL=FUR BUL!BUR FDL!FDR RDF!RDB"},
        {"cfop", "F2L 4",
         "above its slot, white facing right. The edge is on top at the back, with the front "
         "centre's "
         "colour up",
         "RUF=D UB=F BU=R"},
        {"cfop", "F2L 37", "in its slot, white facing down. The edge is in its slot, flipped",
         "DFR=D FR=R RF=F"},
        {"cfop", "OLL 27",
         "Front: only the corner by the right side.\nRight: only the corner by the back side.\n"
         "Back: only the corner by the left side.\nLeft: no sticker.",
         "FUR=U RUB=U BUL=U UFL=U"},
        {"cfop", "PLL T",
         "Front: a block with the left corner.\nRight: three colours.\nBack: a block with the left "
         "corner.\nLeft: headlights.",
         "FU=FUL BU=BUL LUF=LUB"},
        {"cfop", "PLL Ua", "Front: an edge that matches the right headlights.", "FU=RUF"},
    };
    for (int i = 0; i < LATER_METHODS; i++) {
        Teacher *teacher = later_teacher(later_methods[i].name, WHITE);
        Guide guide = guide_create(teacher);
        for (size_t row = 0; row < COUNT_OF(cases); row++) {
            if (strcmp(cases[row][0], later_methods[i].name) != 0)
                continue;
            const Page *page = page_titled(&guide, cases[row][1]);
            State target = teacher_target(teacher, &page->state);
            assert_contains(text_string(&page->text), cases[row][2]);
            if (!pattern_holds(teacher, cases[row][3], &page->state, &target))
                fail_msg("%s is not %s", cases[row][1], cases[row][3]);
        }
        guide_free(&guide);
        teacher_free(teacher);
    }
}

TEST(no_two_cases_of_full_cfop_have_the_same_words)
{
    Teacher *teacher = later_teacher("cfop", WHITE);
    Guide guide = guide_create(teacher);
    int cases = 0;
    for (const Page *page = guide.pages; page < guide.pages + guide.count; page++) {
        const char *words = text_string(&page->text);
        bool is_case = strstr(words, "Group:") != NULL;
        cases += is_case;
        for (const Page *other = guide.pages; is_case && other < page; other++)
            assert_string_not_equal(text_string(&other->text), words);
    }
    assert_int_equal(cases, 41 + 57 + 21);
    guide_free(&guide);
    teacher_free(teacher);
}

static Plan plan_after(const Teacher *teacher, const char *moves)
{
    State state = test_state(teacher->puzzle, moves);
    Plan plan = {0};
    assert_true(teacher_plan(teacher, &state, &plan));
    check_plan(teacher, state, &plan);
    return plan;
}

static void assert_plan(const Teacher *teacher, const char *scramble, const char *moves,
                        const char *words)
{
    Plan plan = plan_after(teacher, scramble);
    assert_string_equal(moves_text(teacher->puzzle, &plan.moves), moves);
    assert_contains(plan.entries->why, words);
    plan_free(&plan);
}

TEST(each_idea_for_a_pair_has_the_cases_that_its_page_names)
{
    static const struct {
        int last;
        const char *idea;
    } ranges[] = {{2, "Insert"},
                  {4, "Split insert"},
                  {8, "Hide the corner, tops alike"},
                  {10, "Hide the corner, tops differ"},
                  {18, "Part"},
                  {22, "Hide the edge"},
                  {24, "Part"},
                  {41, "Lift"}};
    Teacher *full = later_teacher("cfop", WHITE), *teacher = later_teacher("2look", WHITE);
    Guide guide = guide_create(full);
    for (int number = 1, range = 0; number <= 41; number++) {
        range += number > ranges[range].last;
        char title[16];
        snprintf(title, sizeof title, "F2L %d", number);
        State state = page_titled(&guide, title)->state;
        Plan plan = {0};
        teacher_plan_next(teacher, &state, &plan);
        const PlanEntry *entry = plan.entries + !plan.entries->sequence;
        assert_string_equal(entry->sequence, ranges[range].idea);
        assert_contains(entry->why, title);
        plan_free(&plan);
    }
    guide_free(&guide);
    teacher_free(full);
    teacher_free(teacher);
}

TEST(an_opening_turn_is_joined_with_the_setup)
{
    Teacher *teacher = later_teacher("cfop", WHITE);
    assert_plan(teacher, "z2 (U R U' R')'", "U R U' R'", "F2L 1.");
    assert_plan(teacher, "z2 (R U' R')'", "R U' R'", "past its opening U.");
    assert_plan(teacher, "z2 (U2 R U' R')'", "U2 R U' R'", "together come to this");
    teacher_free(teacher);
}

TEST(the_players_own_algorithms_are_hinted_and_printed)
{
    static const char *const cases[][6] = {
        {"cfop", "oll", "27", "OLL 27", "R' U2 R U R' U R", "Its algorithm"},
        {"2look", "2look-oll", "L", "2-look OLL L", "Fw R U R' U' Fw'", "neighbouring"},
        {"2look", "f2l", "1", NULL, "R' F R F'", "F2L 1"},
        {"ortega", "pbl", "Adjacent-adjacent", "PBL Adjacent-adjacent", "R2 U F2 U2 R2 U R2",
         "one bar"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Teacher *teacher = later_teacher(cases[i][0], WHITE);
        AlgorithmBook *book = algorithm_book_create();
        algorithm_book_put(book, cases[i][1], cases[i][2], cases[i][4]);
        teacher->algorithms = book;
        char scramble[64];
        snprintf(scramble, sizeof scramble, "z2 (%s)'", cases[i][4]);
        assert_plan(teacher, scramble, cases[i][4], cases[i][5]);
        Guide guide = guide_create(teacher);
        if (cases[i][3]) {
            assert_string_equal(
                moves_text(teacher->puzzle, &page_titled(&guide, cases[i][3])->moves), cases[i][4]);
        }
        guide_free(&guide);
        teacher_free(teacher);
        algorithm_book_free(book);
    }
}

TEST(a_first_hint_within_an_algorithm_finishes_it)
{
    static const char *const cases[][4] = {
        {"cfop", "z2 (R U R' U' R' F R2 U' R' U' R U R' F')'", "R U R' U' R' F", "R2"},
        {"2look", "z2 (r U R' U' r' F R F')'", "r U R'", "U'"},
        {"ortega", "z2 (R U' R F2 R' U R')'", "R U' R", "F2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Teacher *teacher = later_teacher(cases[i][0], WHITE);
        State state = test_state(teacher->puzzle, cases[i][1]);
        Alg made = alg_of(teacher->puzzle, cases[i][2]);
        alg_apply(teacher->puzzle, &made, &state);
        Coach *coach = coach_create(teacher, &state, &made);
        assert_string_equal(move_name(teacher->puzzle, coach_hint(coach)->next).text, cases[i][3]);
        assert_contains(coach_hint(coach)->entry->why, "You began");
        coach_free(coach);
        alg_free(&made);
        teacher_free(teacher);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_taught_move_is_a_case_of_the_guide),
        cmocka_unit_test(planning_again_after_any_move_finishes),
        cmocka_unit_test(a_slip_gets_the_way_back),
        cmocka_unit_test(the_hint_for_each_picture_is_its_own_page),
        cmocka_unit_test(the_words_for_a_case_are_true_of_its_picture),
        cmocka_unit_test(no_two_cases_of_full_cfop_have_the_same_words),
        cmocka_unit_test(each_idea_for_a_pair_has_the_cases_that_its_page_names),
        cmocka_unit_test(an_opening_turn_is_joined_with_the_setup),
        cmocka_unit_test(the_players_own_algorithms_are_hinted_and_printed),
        cmocka_unit_test(a_first_hint_within_an_algorithm_finishes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
