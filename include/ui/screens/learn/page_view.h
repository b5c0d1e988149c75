/* How a page of the guide looks: its marks on the puzzle, and its words beside it. */
#pragma once

#include "modes/learn/lesson.h"
#include "render/picture.h"
#include "ui/widgets/flow.h"

/* Where the last page leads. */
enum { SEQUEL_SHEET, SEQUEL_DRILLS, SEQUEL_NEXT_METHOD, SEQUEL_NEXT_DRILLS };

typedef struct {
    const Lesson *lesson;
    const Hint *hint; /* Where the player has asked for hints; otherwise NULL. */
    Handler *open;    /* Opens the page with this index. */
    Handler *go_on;   /* From the last page, with one of those. */
    int diagram_rows; /* At the foot of the words' room. Only the buttons may stand beside them. */
} PageView;

/* "Step 2 of 7", the separator, and "White corners". */
void page_add_chapter_name(const Guide *guide, const Page *page, const char *separator, Text *text);

Marks page_view_marks(const PageView *view);

/* The rows that the page wants at this width. They do not change as its moves are made. */
int page_view_rows(App *app, const PageView *view, int width);

/* The same without blank rows and buttons: with fewer, its words are cut short. */
int page_view_least_rows(App *app, const PageView *view, int width);

void flow_page(Flow *flow, const PageView *view);
