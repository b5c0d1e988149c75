/* A page with the scramble of each cube of a multi-blind attempt. */
#pragma once

#include "ui/app.h"

/* `list` is as records/event_scramble.h lists scrambles. */
void scrambles_page_open(App *app, const char *list);
