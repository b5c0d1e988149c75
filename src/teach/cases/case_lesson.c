#include "teach/cases/case_lesson.h"

#include "notation/notation.h"
#include "teach/guide.h"

#include <string.h>

Alg case_setup(const Puzzle *puzzle, int holding, Move before)
{
    Alg setup = {0};
    alg_add_holding(puzzle, &setup, holding);
    if (before.amount)
        alg_add(&setup, before);
    return setup;
}

State case_ready_state(const Puzzle *puzzle, const CaseSolution *solution, State state)
{
    Alg setup = case_setup(puzzle, solution->holding, solution->before);
    alg_apply(puzzle, &setup, &state);
    alg_free(&setup);
    return state;
}

static void add_sentence(Text *text, const char *sentence)
{
    if (sentence && *sentence)
        text_join(text, " ", sentence);
}

/* The turns of the top, and of the whole puzzle about the same axis, that an algorithm begins with.
 * They are still the algorithm's. */
static Alg opening_of(const Puzzle *puzzle, const Alg *algorithm)
{
    Alg opening = {.moves = algorithm->moves};
    for (; opening.count + 1 < algorithm->count; opening.count++) {
        Move move = algorithm->moves[opening.count];
        if (move.axis != puzzle->upright_axis ||
            !(move_is_rotation(puzzle, move) || move_same_layers(move, top_turn(puzzle, 1))))
            break;
    }
    return opening;
}

/* Nobody makes U and then U' to begin an algorithm. Where the setup and the opening come to fewer
 * moves together, this makes those the setup, and gives true. */
static bool join_opening(const Puzzle *puzzle, Alg *setup, const Alg *opening)
{
    Alg joined = {0};
    alg_add_all(&joined, setup);
    for (size_t i = 0; i < opening->count; i++)
        alg_add_merged(puzzle, &joined, opening->moves[i]);
    bool is_shorter = joined.count < setup->count + opening->count;
    alg_free(is_shorter ? setup : &joined);
    if (is_shorter)
        *setup = joined;
    return is_shorter;
}

void plan_case(Planner *planner, const CaseSet *set, const CaseSolution *solution,
               const CaseWords *words, const char *piece)
{
    const Puzzle *puzzle = planner->puzzle;
    const char *title = set->cases[solution->index].title.text;
    Alg setup = case_setup(puzzle, solution->holding, solution->before),
        moves = solution->algorithm;
    Alg opening = opening_of(puzzle, &moves);
    PlanMarks marks = words->marks;
    plan_marks_rewind(puzzle, &marks, &setup);

    Text ready = {0}, why = {0};
    text_printf(&ready, "This is %s", title);
    text_printf(&why, "%s", title);
    if (join_opening(puzzle, &setup, &opening)) {
        text_add(&ready, ". Lining it up, and the ");
        alg_format(puzzle, &opening, &ready);
        text_add(&ready, " that its algorithm opens with, together come to this.");
        text_add(&why, ", past its opening ");
        alg_format(puzzle, &opening, &why);
        moves = (Alg){.moves = moves.moves + opening.count, .count = moves.count - opening.count};
    } else {
        text_add(&ready, ".");
        add_sentence(&ready, solution->holding ? words->holding : NULL);
        add_sentence(&ready, solution->before.amount ? words->turning : NULL);
    }
    text_printf(&why, ". %s", words->look);

    if (setup.count > 0)
        planner_begin_about(planner, text_string(&ready), piece, &marks);
    planner_play_marked(planner, &setup, &marks);
    PlanEntry *entry = planner_begin_about(planner, text_string(&why), piece, &marks);
    entry->sequence = title;
    planner_mention_undoing(planner, entry, moves.moves[0]);
    planner_play(planner, &moves);
    alg_free(&setup);
    text_free(&ready);
    text_free(&why);
}

void guide_add_case(Guide *guide, const CaseSet *set, int index, CaseDescriber *describe)
{
    const Teacher *teacher = guide->teacher;
    const Case *item = &set->cases[index];
    Alg algorithm = case_algorithm(teacher->puzzle, set, teacher->algorithms, index);
    Text text = {0};
    alg_format(teacher->puzzle, &algorithm, &text);
    /* The words are taken from the picture, so they are added once that is made. */
    guide_add_example(guide, &(Example){.title = "",
                                        .text = "",
                                        .sequence = item->title.text,
                                        .moves = text_string(&text)});
    Page *page = &guide->pages[guide->count - 1];
    CaseWords words = {0};
    describe(teacher, teacher->method->steps[page->step], item, &algorithm, &page->state, &words);
    page->marks = words.marks;
    text_clear(&text);
    add_sentence(&text, words.look);
    add_sentence(&text, words.holding);
    add_sentence(&text, words.turning);
    teacher_say(teacher, *words.details ? words.details : text_string(&text), &page->text);
    text_add(&page->title, item->title.text);
    text_free(&text);
    alg_free(&algorithm);
}

void guide_add_cases(Guide *guide, const CaseSet *set, CaseDescriber *describe)
{
    bool added[MAX_CASES] = {0};
    for (int first = 0; first < set->count; first++)
        for (int i = first; i < set->count; i++)
            if (!added[i] && strcmp(set->cases[i].group, set->cases[first].group) == 0) {
                guide_add_case(guide, set, i, describe);
                added[i] = true;
            }
}
