/* A group of solves on a screen, with one of them selected, and the edits that a player can make.
 * An edit shows at once, and is written in the background. The timer and the records screen both
 * start with one of these, so the Handlers below take the screen itself. */
#pragma once

#include "records/records.h"
#include "ui/app.h"

typedef struct SolveLoading SolveLoading;

typedef struct {
    RecordId id;  /* Of a deleted solve, or of a change to a group. */
    size_t index; /* The solve's. */
    bool of_group;
} Undoable;

typedef struct {
    App *app;
    const Screen *screen; /* The one that it is on. */
    bool (*is_busy)(
        const void *self); /* While this is true, no action below is available; or NULL. */
    Handler *loaded;       /* Chooses the view once the records are read. See solve_list_open. */
    Records *records; /* NULL while the screen is hidden, and usually while they are being read. */
    RecordView *view; /* Or NULL. */
    int row;          /* The selected solve, 0 being the latest. */
    unsigned edition; /* Rises whenever the view or its results change. */

    SolveLoading *loading;  /* NULL except while the records are being read. */
    Milliseconds opened_at; /* When the latest reading began. */
    DateSpan span;          /* Takes effect at the next reading. */

    Series left_series;           /* What was on show when it was last closed; or zeroed. */
    size_t own_average;           /* The size that the player asked for, or 0. */
    struct PageJob *awaited_page; /* Opens once it is made, unless the player goes on. */

    /* The rest is private. */
    bool rereading;      /* The latest reading was begun by solve_list_reopen. */
    Undoable *undoables; /* The latest last. */
    size_t undoable_count, undoable_capacity;
    bool left_together; /* These two go with `left_series`. */
    size_t left_count;
    size_t damage_told;
} SolveList;

/* Reads the records in the background, goes back to the view that was on show, and calls `loaded`.
 * Its argument is true where no solve has been added since; the selection is then kept too. */
void solve_list_open(SolveList *list);

/* Reads them again, and then shows this group, or for NULL the same view. */
void solve_list_reopen(SolveList *list, const Series *group);

/* A query for the records as this list shows them. Release it with solve_query_free. */
RecordQuery solve_list_query(const SolveList *list);

/* Reads them at once instead, where they have not come yet. */
void solve_list_need_records(SolveList *list);

/* Lets go of the records, as a long history takes more memory than all the rest of the program. */
void solve_list_close(SolveList *list);
void solve_list_free(SolveList *list);

void solve_list_show(SolveList *list, RecordView *view);

/* The entry on a row, or NULL; and its place in the view. */
const RecordEntry *solve_list_entry(const SolveList *list, int row);
size_t solve_list_place(const SolveList *list, int row);

/* The whole solve on a row, to release. False where there is none, or after telling why not. */
bool solve_list_fetch(const SolveList *list, int row, Record *record);

/* The same for any entry of the records, by its index. */
bool solve_list_fetch_index(const SolveList *list, size_t index, Record *record);

/* Adds a solve to the group on show, and selects it. While the records are being read, the group is
 * not known: the list then shows just such early solves, under the first one's own series, and
 * holds them and their edits back until `loaded` has chosen the group. */
RecordId solve_list_add(SolveList *list, Record record);

/* Gives the selected solve its moves ("28") or its cubes ("4/5"). */
void solve_list_set_score(SolveList *list, const char *score);

/* Makes a change to a group, says so, and shows the group that results. */
bool solve_list_edit_group(SolveList *list, GroupEdit edit, Error *error);

/* Takes back a change in the records' history of groups. */
void solve_list_take_back(SolveList *list, const GroupEdit *edit);

/* To be given each of the screen's events. True for the wheel, which moves the selection. */
bool solve_list_event(void *self, const Event *event);

bool solve_list_has_records(const void *self);
bool solve_list_can_score(const void *self);
bool solve_list_has_solve(const void *self);
bool solve_list_can_undo(const void *self);

/* Handlers. A penalty is given, or taken back where the solve has it; PENALTY_NONE clears all. */
void solve_list_select(void *self, int row);
void solve_list_step(void *self, int rows);
void solve_list_toggle_penalty(void *self, int penalty);
void solve_list_ask_comment(void *self, int unused);
void solve_list_ask_score(void *self, int unused);
void solve_list_toggle_milliseconds(void *self, int unused);
void solve_list_delete(void *self, int unused);
void solve_list_undo(void *self, int unused);
