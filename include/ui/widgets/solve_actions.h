/* The rows that the timer and the records screen share in their tables of actions. */
#pragma once

#include "ui/widgets/group_menu.h"
#include "ui/widgets/statistics_page.h"

// clang-format off
#define PENALTY_ACTIONS(can_add_time)                                                              \
    {"plus-two", "2 +", "+2", "Give or take back a +2", solve_list_toggle_penalty,                 \
     PENALTY_PLUS_TWO, can_add_time},                                                              \
    {"dnf", "d 3", "DNF", "Give or take back a DNF", solve_list_toggle_penalty, PENALTY_DNF,       \
     solve_list_has_solve},                                                                        \
    {"no-penalty", "1", NULL, "Clear all penalties", solve_list_toggle_penalty, PENALTY_NONE,      \
     solve_list_has_solve}

#define DELETE_ACTION                                                                              \
    {"delete", "x Delete", "delete", "Delete the solve", solve_list_delete, 0, solve_list_has_solve}

#define COMMENT_ACTION                                                                             \
    {"comment", "n", "note", "Comment on the solve", solve_list_ask_comment, 0, solve_list_has_solve}

#define UNDO_EDIT_ACTION(label)                                                                    \
    {"undo", "Backspace u", label, "Undo, also a group change", solve_list_undo, 0,                \
     solve_list_can_undo}

#define CHANGE_GROUPS_ACTION                                                                       \
    {"change-groups", "G F6", NULL, "Rename or merge groups", group_menu_open, 0,                  \
     solve_list_has_records}

#define STATISTICS_ACTIONS(label)                                                                  \
    {"statistics", "m F4", label, "More statistics", statistics_page_open, PAGE_STATISTICS,        \
     solve_list_has_solve},                                                                        \
    {"any-average", "A F9", NULL, "Any average, such as ao25", statistics_page_ask_average, 0,     \
     solve_list_has_solve},                                                                        \
    {"past-bests", "B F5", NULL, "The history of bests", statistics_page_open, PAGE_BESTS,         \
     solve_list_has_solve},                                                                        \
    {"milliseconds", "M F10", NULL, "Milliseconds on or off", solve_list_toggle_milliseconds, 0,   \
     solve_list_has_records}
// clang-format on
