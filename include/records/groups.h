/* Which changes to groups may be made, and how they are told. */
#pragma once

#include "records/records.h"

/* Whether the player may give a group this name. */
bool group_check_name(const char *name, Error *error);

/* Whether the change can be made to the records as they are. Where so, it gets its id, for which
 * `salt` must differ from one running program to another. */
bool group_edit_prepare(const Records *records, GroupEdit *edit, uint64_t salt, Error *error);

/* Adds "renamed 'a' to 'b'", which is safe to print. */
void group_edit_describe(const GroupEdit *edit, Text *text);

/* Gives a new group the event that it is named after, such as "2x2x2" or "PLL", if there is one. */
void group_take_event_from_name(Series *group);
