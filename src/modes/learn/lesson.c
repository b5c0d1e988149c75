#include "modes/learn/lesson.h"

#include "base/memory.h"
#include "model/descriptor.h"
#include "teach/step.h"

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

Lesson *lesson_create(const Teacher *teacher, GuideProgress progress)
{
    Lesson *lesson = allocate(1, sizeof *lesson);
    *lesson = (Lesson){teacher->puzzle, teacher, guide_create(teacher), .progress = progress};
    lesson_go_to(lesson, progress.chapter, progress.page);
    return lesson;
}

void lesson_free(Lesson *lesson)
{
    if (!lesson)
        return;
    history_free(&lesson->history);
    guide_free(&lesson->guide);
    free(lesson);
}

void lesson_set_position(Lesson *lesson, const State *position)
{
    lesson->awaits_position = false;
    lesson->turned_over = 0;
    lesson->follower = follower_start(lesson->puzzle, position, lesson->page->moves);
    lesson->marks = lesson->page->marks;
    lesson->dimmed = lesson->page->dimmed;
    history_reset(&lesson->history, lesson->puzzle, &lesson->follower.state);
}

void lesson_open(Lesson *lesson, const Page *page)
{
    lesson->page = page;
    lesson_set_position(lesson, &page->state);
    lesson->awaits_position = lesson_is_practice(lesson);
    lesson->progress.chapter = chapter_of(page);
    lesson->progress.page = (int)(page - lesson_chapter(lesson, chapter_of(page)));
}

void lesson_go_to(Lesson *lesson, int chapter, int page_in_chapter)
{
    const Page *page = lesson_chapter(lesson, chapter);
    for (int i = 0; i < page_in_chapter && page < last_page(lesson) && page[1].step == page->step;
         i++)
        page++;
    lesson_open(lesson, page);
}

bool lesson_is_practice(const Lesson *lesson)
{
    return lesson->page->kind == PAGE_PRACTICE;
}

bool lesson_page_is_done(const Lesson *lesson)
{
    if (!lesson_is_practice(lesson))
        return follower_is_at_end(&lesson->follower);
    return !lesson->awaits_position &&
           teacher_steps_done(lesson->teacher, &lesson->history.state) > lesson->page->step;
}

bool lesson_has_moves(const Lesson *lesson)
{
    return lesson->history.done > 0 || lesson->turned_over != 0;
}

bool lesson_has_other_methods(const Lesson *lesson)
{
    return lesson->puzzle->type->methods[1] != NULL;
}

static Move rotation_back(const Lesson *lesson)
{
    const Puzzle *puzzle = lesson->puzzle;
    return puzzle->holdings[holding_inverse(puzzle, lesson->turned_over)].rotations[0];
}

bool lesson_next_move(const Lesson *lesson, Move *move)
{
    if (follower_is_at_end(&lesson->follower))
        return false;
    *move = lesson->turned_over ? rotation_back(lesson) : follower_next(&lesson->follower);
    return true;
}

static void move_marks(Lesson *lesson, Move move)
{
    plan_marks_follow(lesson->puzzle, &lesson->marks, move);
    lesson->dimmed = place_set_moved(lesson->puzzle, &lesson->dimmed, move);
}

static void follow(Lesson *lesson, Move move, bool is_undo)
{
    if (lesson->page->moves.count > 0)
        follower_turn(&lesson->follower, move, is_undo);
    /* "Your turn" marks nothing, and is where long pastes are made. */
    if (!lesson_is_practice(lesson))
        move_marks(lesson, move);
}

static void turn_over(Lesson *lesson, Move rotation)
{
    lesson->turned_over = holding_after(lesson->puzzle, lesson->turned_over, rotation);
    move_marks(lesson, rotation);
}

bool lesson_move(Lesson *lesson, Move move)
{
    if (lesson->page->moves.count == 0 ||
        (!lesson->turned_over && follower_expects(&lesson->follower, move))) {
        history_turn(&lesson->history, move);
        follow(lesson, move, false);
        return true;
    }
    if (!move_is_rotation(lesson->puzzle, move))
        return false;
    turn_over(lesson, move);
    return true;
}

bool lesson_undo(Lesson *lesson, Move *back)
{
    if (lesson->turned_over) {
        *back = rotation_back(lesson);
        turn_over(lesson, *back);
        return true;
    }
    if (!history_undo(&lesson->history, back))
        return false;
    follow(lesson, *back, true);
    return true;
}

bool lesson_note_practice(Lesson *lesson)
{
    uint32_t before = lesson->progress.practised;
    if (lesson_is_practice(lesson) && lesson_page_is_done(lesson))
        lesson->progress.practised |= 1U << lesson->page->step;
    return lesson->progress.practised != before;
}
