/* The guide's menus: its contents, the methods, and the colour to start with. */
#pragma once

#include "modes/learn/lesson.h"
#include "ui/app.h"

enum { MAX_MENU_ITEMS = 24 };

/* What an open menu points to. A zeroed one is empty. */
typedef struct {
    MenuItem items[MAX_MENU_ITEMS];
    Text names[MAX_MENU_ITEMS];
} GuideMenu;

void guide_menu_free(GuideMenu *menu);

/* The contents' rows after the last chapter, where the method has them all. */
typedef enum { EXTRA_SHEET, EXTRA_METHODS, EXTRA_DRILLS } Extra;

int chapter_count(const Lesson *lesson);

/* `choose` is given the chapter, or the count of chapters plus an Extra. */
void open_contents_menu(App *app, GuideMenu *menu, const Lesson *lesson, Handler *choose);

/* `choose` is given a face. */
void open_colour_menu(App *app, GuideMenu *menu, const Lesson *lesson, Handler *choose);
