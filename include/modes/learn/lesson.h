/* Someone working through a guide: the open page, and the live puzzle on it. */
#pragma once

#include "modes/history.h"
#include "modes/learn/progress.h"
#include "teach/follower.h"
#include "teach/guide.h"

/* Read its fields, and change them through the functions. A big cube's position to try
 * takes long to make, so the lesson is given it when it is ready. */
typedef struct {
    const Puzzle *puzzle;
    const Teacher *teacher;
    Guide guide;
    const Page *page;
    GuideProgress progress;

    bool awaits_position; /* A "your turn" page is open, and has none yet. */
    History history;      /* Since the page was opened, or got its position. */
    Follower follower;    /* Of the page's own moves. */
    PlanMarks marks; /* The page's marks and dimmed stickers, where the moves have taken them. */
    PlaceSet dimmed;
    /* On a page with moves: the holding to which the reader has turned the puzzle, to look at it.
     * Those rotations are not in the history, and are taken back before the moves go on. */
    int turned_over;
} Lesson;

/* The teacher must outlive the lesson. */
Lesson *lesson_create(const Teacher *teacher, GuideProgress progress);
void lesson_free(Lesson *lesson);

/* Starts the open page over from this position. */
void lesson_set_position(Lesson *lesson, const State *position);

/* Opens a page from its start. */
void lesson_open(Lesson *lesson, const Page *page);

/* The same for the nearest page that exists. */
void lesson_go_to(Lesson *lesson, int chapter, int page_in_chapter);

bool lesson_is_practice(const Lesson *lesson);

/* Whether there is anything to take back. */
bool lesson_has_moves(const Lesson *lesson);

/* Whether the puzzle is taught by more than one method. */
bool lesson_has_other_methods(const Lesson *lesson);

/* The first page of a chapter, as a GuideProgress counts them, or of the last where there are
 * fewer. */
const Page *lesson_chapter(const Lesson *lesson, int chapter);

/* The move that the page wants next. False where there is none. */
bool lesson_next_move(const Lesson *lesson, Move *move);

/* False, with nothing changed, where the page has moves to follow and this is a turn that is not
 * the next. */
bool lesson_move(Lesson *lesson, Move move);

/* Takes back the last move, and gives the move that does so. False where none was made. */
bool lesson_undo(Lesson *lesson, Move *back);

/* Whether the page's moves are all made, or its step is done. */
bool lesson_page_is_done(const Lesson *lesson);

/* Adds the open "your turn" page's step to the progress, if it is done. True where that is new. */
bool lesson_note_practice(Lesson *lesson);
