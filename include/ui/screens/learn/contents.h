/* The guide's menus: its contents, and the colour to start with. */
#pragma once

#include "modes/learn/lesson.h"
#include "ui/app.h"

/* The contents' rows after the last chapter. */
enum { CONTENTS_SHEET = -1, CONTENTS_METHODS = -2, CONTENTS_DRILLS = -3 };

/* `choose` is given a chapter, or one of those. */
void open_contents_menu(App *app, const Lesson *lesson, Handler *choose);

/* `choose` is given a face. */
void open_colour_menu(App *app, const Lesson *lesson, Handler *choose);
