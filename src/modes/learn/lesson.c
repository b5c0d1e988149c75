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
    history_free(&lesson->history);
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
    coach_free(lesson->coach);
    lesson->coach = NULL;
    State start = page->state;
    if (page->kind == PAGE_PRACTICE) {
        start = teacher_position(lesson->teacher, page->step, &lesson->random, NULL);
        lesson->coach = coach_create(lesson->teacher, &start);
    }
    history_reset(&lesson->history, lesson->puzzle, &start);
    lesson->follower = follower_start(lesson->puzzle, &start, page->moves);
}

bool lesson_page_is_done(const Lesson *lesson)
{
    if (lesson->coach)
        return teacher_steps_done(lesson->teacher, &lesson->history.state) > lesson->page->step;
    return follower_is_at_end(&lesson->follower);
}

bool lesson_next_move(const Lesson *lesson, Move *move)
{
    if (lesson_page_is_done(lesson))
        return false;
    *move = lesson->coach ? coach_hint(lesson->coach)->next : follower_next(&lesson->follower);
    return true;
}

static void follow(Lesson *lesson, Move move, bool is_undo)
{
    if (lesson->page->moves.count > 0)
        follower_turn(&lesson->follower, move, is_undo);
    if (lesson->coach)
        coach_move(lesson->coach, move, is_undo);
    if (lesson->coach && lesson_page_is_done(lesson))
        lesson->practised |= 1U << lesson->page->step;
}

bool lesson_move(Lesson *lesson, Move move)
{
    if (lesson->page->moves.count > 0 && !follower_expects(&lesson->follower, move))
        return false;
    history_turn(&lesson->history, move);
    follow(lesson, move, false);
    return true;
}

bool lesson_undo(Lesson *lesson, Move *back)
{
    if (!history_undo(&lesson->history, back))
        return false;
    follow(lesson, *back, true);
    return true;
}

PlanMarks lesson_marks(const Lesson *lesson)
{
    PlanMarks marks = lesson->page->marks;
    for (size_t i = 0; i < lesson->history.done; i++)
        plan_marks_follow(lesson->puzzle, &marks, lesson->history.moves.moves[i]);
    return marks;
}

PlaceSet lesson_dimmed(const Lesson *lesson)
{
    PlaceSet dimmed = lesson->page->dimmed;
    for (size_t i = 0; i < lesson->history.done; i++)
        dimmed = place_set_moved(lesson->puzzle, &dimmed, lesson->history.moves.moves[i]);
    return dimmed;
}
