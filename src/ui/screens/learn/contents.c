#include "ui/screens/learn/contents.h"

#include "teach/step.h"
#include "ui/screens/learn/page_view.h"

#include <ctype.h>

void open_contents_menu(App *app, const Lesson *lesson, Handler *choose)
{
    const Method *method = lesson->teacher->method;
    app_open_menu(app, lesson_has_other_methods(lesson) ? method->label : "Contents",
                  lesson->progress.chapter, choose);
    for (int chapter = 0; chapter <= method->step_count + 1; chapter++) {
        Text name = {0};
        page_add_chapter_name(&lesson->guide, lesson_chapter(lesson, chapter), " · ", &name);
        bool practised = chapter > 0 && (lesson->progress.practised >> (chapter - 1)) & 1;
        app_add_item(app, chapter, chapter <= 9 ? '0' + chapter : 0, "%s\t%s", text_string(&name),
                     practised ? "✓ practised" : "");
        text_free(&name);
    }
    app_add_item(app, CONTENTS_SHEET, 'i', "All on one page");
    if (lesson_has_other_methods(lesson))
        app_add_item(app, CONTENTS_METHODS, 'm', "Another method");
    if (method->drills)
        app_add_item(app, CONTENTS_DRILLS, 'd', "Drill the cases");
}

void open_colour_menu(App *app, const Lesson *lesson, Handler *choose)
{
    const Puzzle *puzzle = lesson->puzzle;
    app_open_menu(app, "The colour to solve first", lesson->teacher->first_face, choose);
    for (int face = 0; face < puzzle->face_count; face++)
        app_add_item(app, face, (Key)tolower(colour_letter(puzzle->faces[face].colour)), "%s",
                     sticker_colour_name(puzzle, face));
}
