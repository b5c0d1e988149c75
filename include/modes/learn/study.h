/* Someone working through a guide: the open page, and the live puzzle on it. */
#pragma once

#include "modes/learn/bookmark.h"
#include "teach/coach.h"
#include "teach/guide.h"

/* Read its fields, and change them through the functions. */
typedef struct {
    const Puzzle *puzzle;
    Teacher *teacher;
    Guide guide;
    const Page *page;
    uint32_t practised; /* As in a Bookmark. */
    Random random;

    State state;
    Alg made; /* Since the page was opened, or its position was drawn. */
    /* On a page with moves: how many are complete, and the first quarter of a half turn. */
    size_t played;
    int quarter;
    Coach *coach; /* On a "your turn" page; otherwise NULL. */
} Study;

/* The puzzle must outlive the study. */
Study *study_create(const Puzzle *puzzle, Colour first, Bookmark bookmark, uint64_t seed);
void study_free(Study *study);

Bookmark study_bookmark(const Study *study);

/* Opens a page from its start; a "your turn" page gets a fresh position each time. */
void study_open(Study *study, const Page *page);

/* The first page of a chapter, as a Bookmark counts them, or of the last where there are fewer. */
const Page *study_chapter(const Study *study, int chapter);

/* The move that the page or the coach wants next. False where there is none. */
bool study_next_move(const Study *study, Move *move);

/* False, with nothing changed, where the page has moves to follow and this is not the next. */
bool study_move(Study *study, Move move);

/* Takes back the last move, and gives the move that does so. False where none was made. */
bool study_undo(Study *study, Move *back);

/* Whether the page's moves are all made, or its step is done. */
bool study_page_is_done(const Study *study);

/* The page's marks and dimmed stickers, where the moves so far have taken them. */
PlanMarks study_marks(const Study *study);
PlaceSet study_dimmed(const Study *study);
