/* The guide to a puzzle's method, as pages that a screen or a printer can show. */
#pragma once

#include "base/text.h"
#include "teach/teacher.h"

typedef struct Rule Rule;

typedef enum {
    PAGE_READ,     /* Words and a picture. */
    PAGE_TRY,      /* The reader makes the page's moves on the live puzzle. */
    PAGE_GOAL,     /* A step's goal and its rule. */
    PAGE_EXAMPLE,  /* One case, whose moves play forward and back. */
    PAGE_PRACTICE, /* Fresh positions for the step. */
} PageKind;

typedef struct {
    PageKind kind;
    int step; /* From 0; -1 before the first step, and the count of steps after the last. */
    Text title, text;
    const char *sequence; /* The name of the moves, or NULL. */
    Alg moves;
    int times;   /* The moves are one sequence made so many times. */
    State state; /* Before the moves. */
    PlanMarks marks;
    PlaceSet dimmed;  /* Stickers that do not matter yet. They travel with the moves. */
    bool turn_varies; /* See Example. */
    bool from_below;
    bool from_above;  /* It has a diagram of the last layer too. */
    const Rule *rule; /* The one that it is an example of, or NULL. */
} Page;

typedef struct Guide {
    const Teacher *teacher;
    Page *pages;
    size_t count, capacity;
} Guide;

/* A case for the guide. Its position is made from a solved puzzle, held for the step, by undoing
 * `rest` and then `moves`. */
typedef struct {
    const char *title, *text;
    const char *sequence; /* The name of the moves, or NULL. */
    const char *moves;
    int times;        /* 0 means once. */
    const char *rest; /* The moves that would then be left to solve it, or NULL. */
    bool turn_varies; /* The words say how far to turn, and the move is only this picture's. */
    PlanMarks marks;  /* Before the moves. The view is chosen to show the piece. */
} Example;

/* The teacher must outlive the guide. */
Guide guide_create(const Teacher *teacher);
void guide_free(Guide *guide);

/* For a step's `add_examples`. The strings are copied, but for the sequence's name. */
void guide_add_example(Guide *guide, const Example *example);

/* The stickers that, wherever they now are, neither the step nor those before it put right. */
PlaceSet guide_irrelevant(const Teacher *teacher, int step, const State *state);

/* The page's sequence once through. It is still the page's: do not free it. */
Alg page_sequence(const Page *page);

/* Whether the page has a named sequence, and is the earliest from `first` on to have it. */
bool page_introduces(const Page *first, const Page *page);

/* Whether the page is the first with a sequence that a later step reuses. */
bool page_is_reused(const Guide *guide, const Page *page, int step);

/* The page that ends a goal's step. Those between the two are its examples. */
const Page *page_practice(const Page *goal);
