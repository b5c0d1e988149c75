#include "ui/screens/learn/contents.h"

#include "teach/step.h"
#include "ui/screens/learn/page_view.h"

#include <assert.h>
#include <ctype.h>

void guide_menu_free(GuideMenu *menu)
{
    for (int i = 0; i < MAX_MENU_ITEMS; i++)
        text_free(&menu->names[i]);
}

int chapter_count(const Lesson *lesson)
{
    return teacher_step_count(lesson->teacher) + 2;
}

void open_contents_menu(App *app, GuideMenu *menu, const Lesson *lesson, Handler *choose)
{
    const Method *method = lesson->teacher->method;
    int count = chapter_count(lesson);
    assert(count + EXTRA_DRILLS < MAX_MENU_ITEMS);
    for (int chapter = 0; chapter < count; chapter++) {
        Text *name = &menu->names[chapter];
        text_clear(name);
        page_add_chapter_name(&lesson->guide, lesson_chapter(lesson, chapter), " · ", name);
        bool practised = chapter > 0 && (lesson->progress.practised >> (chapter - 1)) & 1;
        menu->items[chapter] = (MenuItem){text_string(name), practised ? "✓ practised" : NULL, 0};
    }
    menu->items[count++] = (MenuItem){"All on one page", NULL, 'i'};
    if (lesson_has_other_methods(lesson))
        menu->items[count++] = (MenuItem){"Another method", NULL, 'm'};
    if (method->drills)
        menu->items[count++] = (MenuItem){"Drill the cases", NULL, 'd'};
    app_menu(app, lesson_has_other_methods(lesson) ? method->label : "Contents", menu->items, count,
             lesson->progress.chapter, choose);
}

void open_colour_menu(App *app, GuideMenu *menu, const Lesson *lesson, Handler *choose)
{
    const Puzzle *puzzle = lesson->puzzle;
    for (int face = 0; face < puzzle->face_count; face++)
        menu->items[face] = (MenuItem){sticker_colour_name(puzzle, face), NULL,
                                       (Key)tolower(colour_letter(puzzle->faces[face].colour))};
    app_menu(app, "The colour to solve first", menu->items, puzzle->face_count,
             lesson->teacher->first_face, choose);
}
