/* Someone working through a guide: the open page, and the live puzzle on it. */
#pragma once

#include "modes/history.h"
#include "modes/learn/progress.h"
#include "teach/coach.h"
#include "teach/guide.h"

/* Read its fields, and change them through the functions. */
typedef struct {
    const Puzzle *puzzle;
    Teacher *teacher;
    Guide guide;
    const Page *page;
    uint32_t practised; /* As in a GuideProgress. */
    Random random;

    History history;   /* Since the page was opened, or its position was drawn. */
    Follower follower; /* Of the page's own moves. */
    Coach *coach;      /* On a "your turn" page; otherwise NULL. */
} Lesson;

/* The puzzle must outlive the lesson. */
Lesson *lesson_create(const Puzzle *puzzle, Colour first, GuideProgress progress, uint64_t seed);
void lesson_free(Lesson *lesson);

GuideProgress lesson_progress(const Lesson *lesson);

/* Opens a page from its start; a "your turn" page gets a fresh position each time. */
void lesson_open(Lesson *lesson, const Page *page);

/* The first page of a chapter, as a GuideProgress counts them, or of the last where there are
 * fewer. */
const Page *lesson_chapter(const Lesson *lesson, int chapter);

/* The move that the page or the coach wants next. False where there is none. */
bool lesson_next_move(const Lesson *lesson, Move *move);

/* False, with nothing changed, where the page has moves to follow and this is not the next. */
bool lesson_move(Lesson *lesson, Move move);

/* Takes back the last move, and gives the move that does so. False where none was made. */
bool lesson_undo(Lesson *lesson, Move *back);

/* Whether the page's moves are all made, or its step is done. */
bool lesson_page_is_done(const Lesson *lesson);

/* The page's marks and dimmed stickers, where the moves so far have taken them. */
PlanMarks lesson_marks(const Lesson *lesson);
PlaceSet lesson_dimmed(const Lesson *lesson);
