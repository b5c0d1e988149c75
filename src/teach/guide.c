/* The guide's pages, made from the same steps and rules that the planner runs. */
#include "teach/guide.h"

#include "base/memory.h"
#include "base/number.h"
#include "model/pieces.h"
#include "notation/notation.h"
#include "teach/core.h"
#include "teach/idea.h"
#include "teach/methods.h"
#include "teach/pattern.h"
#include "teach/rule.h"
#include "teach/wording.h"

#include <stdlib.h>
#include <string.h>

/* The pointer is valid until the next page is added. */
static Page *add_page(Guide *guide, PageKind kind, int step, const char *title, const char *text)
{
    guide->pages = reserve(guide->pages, &guide->capacity, guide->count + 1, sizeof(Page));
    Page *page = &guide->pages[guide->count++];
    *page = (Page){.kind = kind, .step = step, .times = 1, .state = guide->teacher->solved[0]};
    teacher_say(guide->teacher, title, &page->title);
    teacher_say(guide->teacher, text, &page->text);
    return page;
}

Alg page_sequence(const Page *page)
{
    return alg_part(&page->moves, 0, page->moves.count / page->times);
}

static State solved_for(const Teacher *teacher, const Step *step)
{
    return teacher->solved[teacher_holding_for(teacher, step, &teacher->solved[0])];
}

static PlaceSet unsettled_by(const Teacher *teacher, const Step *step)
{
    const Teacher *reader = teacher_for_step(teacher, step);
    PlaceSet unsettled = {0};
    for (PlaceId place = 0; place < teacher->puzzle->place_count; place++)
        if (!step->settles(reader->puzzle, reader == teacher ? place : core_place(teacher, place)))
            place_set_add(&unsettled, place);
    return unsettled;
}

PlaceSet guide_irrelevant(const Teacher *teacher, int step, const State *state)
{
    const Puzzle *puzzle = teacher->puzzle;
    State goal = solved_for(teacher, teacher->method->steps[step]);
    PlaceSet unsettled = unsettled_by(teacher, teacher->method->steps[step]), irrelevant = {0};
    unsigned settled_colours[MAX_PIECES] = {0}; /* By each piece's home. */
    Occupant piece;
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (!place_set_has(&unsettled, place) &&
            piece_in_slot(puzzle, &goal, puzzle->places[place].piece, &piece))
            settled_colours[piece.home] |= 1U << goal.stickers[place];
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (piece_in_slot(puzzle, state, puzzle->places[place].piece, &piece) &&
            !(settled_colours[piece.home] >> state->stickers[place] & 1))
            place_set_add(&irrelevant, place);
    return irrelevant;
}

/* Whether more of the places are on the bottom than on the top. */
static bool mostly_underneath(const Puzzle *puzzle, const PlaceSet *places)
{
    int balance = 0;
    for (PlaceId place = 0; place < puzzle->place_count; place++) {
        Vec3 normal = puzzle->faces[puzzle->places[place].face].normal;
        if (place_set_has(places, place))
            balance += vec3_nearly_equal(normal, DOWNWARD) - vec3_nearly_equal(normal, UPWARD);
    }
    return balance > 0;
}

static void turn_picture(const Puzzle *puzzle, Page *page, Move move)
{
    state_turn(puzzle, &page->state, move);
    page->dimmed = place_set_moved(puzzle, &page->dimmed, move);
}

static void add_goal(Guide *guide, int index)
{
    const Teacher *teacher = guide->teacher;
    const Step *step = teacher->method->steps[index];
    Page *page = add_page(guide, PAGE_GOAL, index, "The goal", step->lesson);
    if (step->most_repeats > 0)
        text_printf(&page->text, "\n\nIt takes %d goes at most.", step->most_repeats);
    page->state = solved_for(teacher, step);
    page->dimmed = unsettled_by(teacher, step);

    PlaceSet before = {0};
    if (index > 0)
        before = unsettled_by(teacher, teacher->method->steps[index - 1]);
    PlaceSet gained = {0};
    for (PlaceId place = 0; place < teacher->puzzle->place_count; place++)
        if ((index == 0 || place_set_has(&before, place)) && !place_set_has(&page->dimmed, place))
            place_set_add(&gained, place);
    Alg hold = alg_of(teacher->puzzle, step->lesson_hold ? step->lesson_hold : "");
    for (size_t i = 0; i < hold.count; i++) {
        turn_picture(teacher->puzzle, page, hold.moves[i]);
        gained = place_set_moved(teacher->puzzle, &gained, hold.moves[i]);
    }
    alg_free(&hold);
    page->from_below = mostly_underneath(teacher->puzzle, &gained);
}

/* Adds moves that are written for the reader's puzzle, which may be a big cube's core. */
static void add_moves(const Teacher *teacher, const Teacher *reader, const char *text, Alg *moves)
{
    Alg read = alg_of(reader->puzzle, text ? text : "");
    for (size_t i = 0; i < read.count; i++)
        alg_add(moves, reader == teacher ? read.moves[i] : core_lift_move(teacher, read.moves[i]));
    alg_free(&read);
}

static void wind_back(const Puzzle *puzzle, Page *page, const Alg *moves)
{
    for (size_t i = moves->count; i-- > 0;)
        turn_picture(puzzle, page, move_inverse(moves->moves[i]));
}

static Page *add_example(Guide *guide, const Teacher *reader, const Example *example)
{
    const Teacher *teacher = guide->teacher;
    int index = guide->pages[guide->count - 1].step;
    const Step *step = teacher->method->steps[index];
    Page *page = add_page(guide, PAGE_EXAMPLE, index, example->title, example->text);
    page->sequence = example->sequence;
    page->turn_varies = example->turn_varies;
    page->times = max_int(example->times, 1);
    page->from_above = step->from_above;
    for (int i = 0; i < page->times; i++)
        add_moves(teacher, reader, example->moves, &page->moves);

    Alg rest = {0};
    add_moves(teacher, reader, example->rest, &rest);
    page->state = solved_for(teacher, step);
    page->dimmed = unsettled_by(teacher, step);
    wind_back(teacher->puzzle, page, &rest);
    wind_back(teacher->puzzle, page, &page->moves);
    alg_free(&rest);
    return page;
}

static bool is_wholly_on_top(const Puzzle *puzzle, const PlaceSet *places)
{
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (place_set_has(places, place) &&
            !vec3_nearly_equal(puzzle->faces[puzzle->places[place].face].normal, UPWARD))
            return false;
    return !place_set_is_empty(places);
}

/* No view shows both the bottom and the top. A piece that goes from one to the other is left to the
 * page's diagram. */
static void mark(const Puzzle *puzzle, Page *page, PlanMarks marks)
{
    page->marks = marks;
    page->from_below =
        mostly_underneath(puzzle, &marks.piece) && !is_wholly_on_top(puzzle, &marks.goal);
}

void guide_add_example(Guide *guide, const Example *example)
{
    mark(guide->teacher->puzzle, add_example(guide, guide->teacher, example), example->marks);
}

static PlanMarks marks_of_rule(const Teacher *teacher, const Step *step, const Rule *rule,
                               const Page *page)
{
    const Teacher *reader = teacher_for_step(teacher, step);
    Alg setup = page->turn_varies ? page->moves : (Alg){0};
    State ready = page->state;
    alg_apply(teacher->puzzle, &setup, &ready);
    ready = state_for_step(teacher, step, &ready);
    State target = teacher_target(reader, &ready);
    PlanMarks marks = rule_marks(reader, step, rule, &ready, &target);
    if (rule->pieces_name)
        marks.goal = (PlaceSet){0};
    if (reader != teacher)
        marks = core_lift_marks(teacher, &marks);
    plan_marks_rewind(teacher->puzzle, &marks, &setup);
    return marks;
}

static void add_rule(Guide *guide, const Step *step, const Rule *rule)
{
    const Teacher *teacher = guide->teacher;
    Text text = {0};
    rule_add_setup(teacher_for_step(teacher, step)->puzzle, rule, true, true, &text);
    if (rule->then)
        text_printf(&text, "%s%s", text.length > 0 ? "\n\n" : "", rule->then);
    Example example = {.title = rule->title,
                       .text = text_string(&text),
                       .sequence = rule->sequence ? rule->sequence->name : NULL,
                       .moves = rule->sequence ? rule->sequence->moves : rule->example_setup,
                       .times = rule->times,
                       .turn_varies = !rule->sequence,
                       .rest = rule->example_rest};
    Page *page = add_example(guide, teacher_for_step(teacher, step), &example);
    page->rule = rule;
    mark(teacher->puzzle, page, marks_of_rule(teacher, step, rule, page));
    text_free(&text);
}

static void add_step(Guide *guide, int index)
{
    const Step *step = guide->teacher->method->steps[index];
    add_goal(guide, index);
    for (int i = 0; i < step->rule_count; i++)
        add_rule(guide, step, &step->rules[i]);
    for (int i = 0; step->ideas && i < step->ideas->count; i++)
        guide_add_idea(guide, &step->ideas->ideas[i]);
    if (step->add_examples)
        step->add_examples(guide->teacher, guide);
    add_page(guide, PAGE_PRACTICE, index, "Your turn",
             "Do just this step, with the keys or by dragging. Stuck? Ask for a hint.");
}

static void add_pieces(Guide *guide)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    const Method *method = guide->teacher->method;
    Page *page = add_page(guide, PAGE_READ, -1, "The pieces", method->pieces);
    page->marks.piece = pattern_pieces(guide->teacher, method->marked_pieces);
    for (PlaceId place = 0; method->shows_centres_alone && place < puzzle->place_count; place++)
        if (puzzle_piece_at(puzzle, place)->kind != PIECE_CENTRE)
            place_set_add(&page->dimmed, place);
}

/* The opening: the method, the pieces, and the notation tried on the live puzzle. Later methods
 * take for granted what the puzzle's first has taught. */
static void add_opening(Guide *guide)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    const Method *method = guide->teacher->method;
    bool is_first = method == puzzle->type->methods[0];
    Page *page = add_page(guide, PAGE_READ, -1, "How it is done", method->overview);
    if (is_first)
        text_add(&page->text, "\n\nIf you have a real one, do each step on it before you go on to "
                              "the next.\n\nThe pictures mark the piece to watch and its place. "
                              "Dark or blank stickers do not matter yet.");
    if (method->pieces)
        add_pieces(guide);

    const Exercise *exercise = is_first ? puzzle->type->wording->exercises : method->exercises;
    for (; exercise && exercise->title; exercise++)
        if (!exercise->suits || exercise->suits(puzzle))
            add_page(guide, PAGE_TRY, -1, exercise->title, exercise->text)->moves =
                alg_of(puzzle, exercise->moves);
}

/* It names tabs rather than commands, as a visitor to a host has no shell. */
static void add_ending(Guide *guide)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    const Method *method = guide->teacher->method, *next = next_method(guide->teacher);
    Text *text = &add_page(guide, PAGE_READ, method->step_count, "That is all of it",
                           "If a slip spoils your work, go back to the first step that is no "
                           "longer complete.")
                      ->text;
    if (method == puzzle->type->methods[0])
        text_add(text,
                 " Stuck with a real puzzle? The Solve tab walks you through it, move by move.");
    if (method->drills)
        text_add(text, " The Train tab drills the cases.");
    if (next)
        text_printf(text,
                    "\n\nOnce you can solve it without the guide, go on to %s. Hints will then "
                    "follow it too.",
                    next->label);
    if (next && next->drills)
        text_add(text, " The Train tab drills its first cases.");
}

Guide guide_create(const Teacher *teacher)
{
    Guide guide = {.teacher = teacher};
    add_opening(&guide);
    for (int step = 0; step < teacher->method->step_count; step++)
        add_step(&guide, step);
    add_ending(&guide);
    return guide;
}

void guide_free(Guide *guide)
{
    for (size_t i = 0; i < guide->count; i++) {
        text_free(&guide->pages[i].title);
        text_free(&guide->pages[i].text);
        alg_free(&guide->pages[i].moves);
    }
    free(guide->pages);
    *guide = (Guide){0};
}

bool page_introduces(const Page *first, const Page *page)
{
    for (const Page *earlier = first; page->sequence && earlier < page; earlier++)
        if (earlier->sequence && strcmp(earlier->sequence, page->sequence) == 0)
            return false;
    return page->sequence != NULL;
}

bool page_is_reused(const Guide *guide, const Page *page, int step)
{
    const char *const *name = guide->teacher->method->steps[step]->reuses;
    for (; page->sequence && name && *name; name++)
        if (strcmp(*name, page->sequence) == 0)
            return page_introduces(guide->pages, page);
    return false;
}

const Page *page_practice(const Page *goal)
{
    while (goal->kind != PAGE_PRACTICE)
        goal++;
    return goal;
}
