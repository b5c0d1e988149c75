/* What the records screen holds: the solves, the view of them that is shown, and the chosen one. */
#pragma once

#include "records/timeline.h"
#include "ui/app.h"

extern const Screen records_screen;

/* Everything that is read from the store. It is built on another thread, and then taken whole. */
typedef struct {
    RecordList list;
    /* Those of the picker's puzzle, and of the events that have none. */
    RecordView *views;
    int view_count;
    int view; /* -1 where the puzzle has no solves. */
    Timeline timeline;
    Canvas trend, histogram; /* Its plots as last drawn, which take a pass over every solve. */
} Shelf;

/* What was chosen on leaving, to come back to while no solve has been added. */
typedef struct {
    PuzzleKind puzzle;
    size_t solves;
    int view, view_count;
} Bookmark;

typedef struct {
    App *app;
    Shelf shelf;
    bool loaded;
    size_t damage_told; /* Damaged lines that the player knows of. */
    Text problem;       /* Why the records could not be read. */
    unsigned visit;     /* Tells a reading that is still wanted from one that is not. */

    int row, top;   /* The chosen row and the first on show, 0 being the latest solve. */
    int page;       /* Rows on show. */
    Statistic best; /* The kind of best that was last gone to. */
    bool spread;    /* Where there is room for one plot, whether it is the histogram. */
    bool one_plot;  /* Whether that is so. */

    Bookmark bookmark;
    Text labels; /* For the menu of groups. */

    size_t *deleted; /* By number, the latest last. */
    size_t deleted_count, deleted_capacity;
} Ledger;

/* Reads the records in the background. */
void ledger_open(Ledger *ledger);

/* Lets go of them, as a long history takes more memory than all the rest of the game. */
void ledger_close(Ledger *ledger);

void ledger_show_view(Ledger *ledger, int view);

/* After a change to the list. */
void ledger_show_again(Ledger *ledger);

/* These are Handlers. */
void ledger_choose(void *self, int row);
void ledger_choose_best(void *self, int statistic);
void ledger_replay(void *self, int unused);

/* Copies a single or an average that ends with the chosen solve, with its scrambles. */
void ledger_copy(void *self, int statistic);

/* The solve on a row, or NULL. */
const RecordEntry *ledger_entry(const Ledger *ledger, int row);
size_t ledger_number(const Ledger *ledger, const RecordEntry *entry);

/* False, having told the player, where it cannot be read. */
bool ledger_fetch(Ledger *ledger, size_t number, Record *record);

/* Announces any best that the change makes. One that cannot be saved is taken back. */
void ledger_change(Ledger *ledger, size_t number, ChangeKind kind, const char *value);

/* Adds "Normal", or with the event where that is not the picker's puzzle: "skewb: Normal". */
void ledger_view_label(RecordView view, Text *label);

Milliseconds ledger_draw(void *self, Canvas *canvas, Rect area);
void ledger_draw_solves(Ledger *ledger, Canvas *canvas, Rect area, Rect detail);
