#include "modes/learn/lesson.h"

#include "base/memory.h"

#include <stdlib.h>

static int chapter_of(const Page *page)
{
    return page->step + 1;
}

static const Page *last_page(const Lesson *lesson)
{
    return &lesson->guide.pages[lesson->guide.count - 1];
}

const Page *lesson_chapter(const Lesson *lesson, int chapter)
{
    const Page *page = lesson->guide.pages;
    while (page < last_page(lesson) && chapter_of(page) < chapter)
        page++;
    return page;
}

Lesson *lesson_create(const Puzzle *puzzle, Colour first, GuideProgress progress, uint64_t seed)
{
    Lesson *lesson = allocate(1, sizeof *lesson);
    lesson->puzzle = puzzle;
    lesson->teacher = teacher_create(puzzle, first);
    lesson->guide = guide_create(lesson->teacher);
    lesson->practised = progress.practised;
    lesson->random = random_seeded(seed);
    const Page *page = lesson_chapter(lesson, progress.chapter);
    for (int i = 0; i < progress.page && page < last_page(lesson) && page[1].step == page->step;
         i++)
        page++;
    lesson_open(lesson, page);
    return lesson;
}

void lesson_free(Lesson *lesson)
{
    if (!lesson)
        return;
    coach_free(lesson->coach);
    alg_free(&lesson->made);
    guide_free(&lesson->guide);
    teacher_free(lesson->teacher);
    free(lesson);
}

GuideProgress lesson_progress(const Lesson *lesson)
{
    int chapter = chapter_of(lesson->page);
    return (GuideProgress){chapter, (int)(lesson->page - lesson_chapter(lesson, chapter)),
                           lesson->practised};
}

void lesson_open(Lesson *lesson, const Page *page)
{
    lesson->page = page;
    lesson->state = page->state;
    lesson->played = 0;
    lesson->quarter = 0;
    alg_free(&lesson->made);
    coach_free(lesson->coach);
    lesson->coach = NULL;
    if (page->kind == PAGE_PRACTICE) {
        lesson->state = teacher_position(lesson->teacher, page->step, &lesson->random, NULL);
        lesson->coach = coach_create(lesson->teacher, &lesson->state);
    }
}

bool lesson_page_is_done(const Lesson *lesson)
{
    if (lesson->coach)
        return teacher_steps_done(lesson->teacher, &lesson->state) > lesson->page->step;
    return lesson->played == lesson->page->moves.count;
}

bool lesson_next_move(const Lesson *lesson, Move *move)
{
    if (lesson_page_is_done(lesson))
        return false;
    if (lesson->coach) {
        *move = coach_hint(lesson->coach)->next;
        return true;
    }
    *move = lesson->page->moves.moves[lesson->played];
    if (lesson->quarter != 0)
        *move = move_with_amount(lesson->puzzle, *move, lesson->quarter);
    return true;
}

/* Counts a move toward the page's, where it is the next or the first quarter of it. */
static bool advance(Lesson *lesson, Move move)
{
    Move wanted;
    if (!lesson_next_move(lesson, &wanted) || !move_same_layers(move, wanted))
        return false;
    if (move_equal(lesson->puzzle, move, wanted)) {
        lesson->played++;
        lesson->quarter = 0;
        return true;
    }
    if (2 * abs(wanted.amount) != lesson->puzzle->step_count)
        return false;
    lesson->quarter = move_steps(lesson->puzzle, move);
    return true;
}

bool lesson_move(Lesson *lesson, Move move)
{
    if (lesson->page->moves.count > 0 && !advance(lesson, move))
        return false;
    state_turn(lesson->puzzle, &lesson->state, move);
    alg_add(&lesson->made, move);
    if (lesson->coach) {
        coach_move(lesson->coach, move);
        if (lesson_page_is_done(lesson))
            lesson->practised |= 1U << lesson->page->step;
    }
    return true;
}

bool lesson_undo(Lesson *lesson, Move *back)
{
    if (lesson->made.count == 0)
        return false;
    Move undone = lesson->made.moves[--lesson->made.count];
    *back = move_inverse(undone);
    state_turn(lesson->puzzle, &lesson->state, *back);
    if (lesson->coach) {
        coach_undo(lesson->coach, undone);
        return true;
    }
    lesson->played = 0;
    lesson->quarter = 0;
    for (size_t i = 0; i < lesson->made.count; i++)
        advance(lesson, lesson->made.moves[i]);
    return true;
}

PlanMarks lesson_marks(const Lesson *lesson)
{
    PlanMarks marks = lesson->page->marks;
    for (size_t i = 0; i < lesson->made.count; i++)
        plan_marks_follow(lesson->puzzle, &marks, lesson->made.moves[i]);
    return marks;
}

PlaceSet lesson_dimmed(const Lesson *lesson)
{
    PlaceSet dimmed = lesson->page->dimmed;
    for (size_t i = 0; i < lesson->made.count; i++)
        dimmed = place_set_moved(lesson->puzzle, &dimmed, lesson->made.moves[i]);
    return dimmed;
}
