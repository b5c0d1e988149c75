#include "modes/learn/study.h"

#include "base/memory.h"

#include <stdlib.h>

static int chapter_of(const Page *page)
{
    return page->step + 1;
}

static const Page *last_page(const Study *study)
{
    return &study->guide.pages[study->guide.count - 1];
}

const Page *study_chapter(const Study *study, int chapter)
{
    const Page *page = study->guide.pages;
    while (page < last_page(study) && chapter_of(page) < chapter)
        page++;
    return page;
}

Study *study_create(const Puzzle *puzzle, Colour first, Bookmark bookmark, uint64_t seed)
{
    Study *study = allocate(1, sizeof *study);
    study->puzzle = puzzle;
    study->teacher = teacher_create(puzzle, first);
    study->guide = guide_create(study->teacher);
    study->practised = bookmark.practised;
    study->random = random_seeded(seed);
    const Page *page = study_chapter(study, bookmark.chapter);
    for (int i = 0; i < bookmark.page && page < last_page(study) && page[1].step == page->step; i++)
        page++;
    study_open(study, page);
    return study;
}

void study_free(Study *study)
{
    if (!study)
        return;
    coach_free(study->coach);
    alg_free(&study->made);
    guide_free(&study->guide);
    teacher_free(study->teacher);
    free(study);
}

Bookmark study_bookmark(const Study *study)
{
    int chapter = chapter_of(study->page);
    return (Bookmark){chapter, (int)(study->page - study_chapter(study, chapter)),
                      study->practised};
}

void study_open(Study *study, const Page *page)
{
    study->page = page;
    study->state = page->state;
    study->played = 0;
    study->quarter = 0;
    alg_free(&study->made);
    coach_free(study->coach);
    study->coach = NULL;
    if (page->kind == PAGE_PRACTICE) {
        study->state = teacher_position(study->teacher, page->step, &study->random, NULL);
        study->coach = coach_create(study->teacher, &study->state);
    }
}

bool study_page_is_done(const Study *study)
{
    if (study->coach)
        return teacher_steps_done(study->teacher, &study->state) > study->page->step;
    return study->played == study->page->moves.count;
}

bool study_next_move(const Study *study, Move *move)
{
    if (study_page_is_done(study))
        return false;
    if (study->coach) {
        *move = coach_hint(study->coach)->next;
        return true;
    }
    *move = study->page->moves.moves[study->played];
    if (study->quarter != 0)
        *move = move_with_amount(study->puzzle, *move, study->quarter);
    return true;
}

/* Counts a move toward the page's, where it is the next or the first quarter of it. */
static bool advance(Study *study, Move move)
{
    Move wanted;
    if (!study_next_move(study, &wanted) || !move_same_layers(move, wanted))
        return false;
    if (move_equal(study->puzzle, move, wanted)) {
        study->played++;
        study->quarter = 0;
        return true;
    }
    if (2 * abs(wanted.amount) != study->puzzle->step_count)
        return false;
    study->quarter = move_steps(study->puzzle, move);
    return true;
}

bool study_move(Study *study, Move move)
{
    if (study->page->moves.count > 0 && !advance(study, move))
        return false;
    state_turn(study->puzzle, &study->state, move);
    alg_add(&study->made, move);
    if (study->coach) {
        coach_move(study->coach, move);
        if (study_page_is_done(study))
            study->practised |= 1U << study->page->step;
    }
    return true;
}

bool study_undo(Study *study, Move *back)
{
    if (study->made.count == 0)
        return false;
    Move undone = study->made.moves[--study->made.count];
    *back = move_inverse(undone);
    state_turn(study->puzzle, &study->state, *back);
    if (study->coach) {
        coach_undo(study->coach, undone);
        return true;
    }
    study->played = 0;
    study->quarter = 0;
    for (size_t i = 0; i < study->made.count; i++)
        advance(study, study->made.moves[i]);
    return true;
}

PlanMarks study_marks(const Study *study)
{
    PlanMarks marks = study->page->marks;
    for (size_t i = 0; i < study->made.count; i++)
        plan_marks_follow(study->puzzle, &marks, study->made.moves[i]);
    return marks;
}

PlaceSet study_dimmed(const Study *study)
{
    PlaceSet dimmed = study->page->dimmed;
    for (size_t i = 0; i < study->made.count; i++)
        dimmed = place_set_moved(study->puzzle, &dimmed, study->made.moves[i]);
    return dimmed;
}
