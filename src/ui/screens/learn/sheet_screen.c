/* The method's sheet, scrolled. */
#include "base/memory.h"
#include "base/number.h"
#include "ui/app.h"
#include "ui/screens/learn/learn.h"
#include "ui/screens/learn/sheet.h"
#include "ui/widgets/scroll_bar.h"

#include <stdlib.h>

enum { WHEEL_ROWS = 3, MARGINS = 2 };

typedef struct {
    App *app;
    Guide guide;
    Canvas sheet; /* All of it. It is drawn again only for another width or look. */
    Look look;
    int sought_step; /* To scroll to once it is drawn, or EVERY_STEP. */
    int top, shown;
} SheetScreen;

/* The end leaves a row empty, so that a message does not cover the last line. */
static void scroll(void *self, int rows)
{
    SheetScreen *screen = self;
    int hidden = screen->sheet.height - screen->shown;
    screen->top = clamp_int(screen->top + rows, 0, hidden > 0 ? hidden + 1 : 0);
}

static void scroll_by_key(void *self, int rows)
{
    SheetScreen *screen = self;
    int from = screen->top;
    scroll(screen, rows);
    if (screen->top == from)
        app_say(screen->app, PEN_TEXT, "This is the %s of the page.", rows < 0 ? "top" : "end");
}

static void scroll_to(void *self, int row)
{
    const SheetScreen *screen = self;
    scroll(self, row - screen->shown / 2 - screen->top);
}

static void turn_page(void *self, int way)
{
    scroll_by_key(self, way * max_int(((const SheetScreen *)self)->shown - 1, 1));
}

static void go_to_guide(void *self, int unused)
{
    (void)unused;
    App *app = ((SheetScreen *)self)->app;
    app_show(app, &learn_screen, app->puzzle->kind, NULL);
}

static const Action actions[] = {
    {"cancel", "Esc", "guide", "Back to the guide", go_to_guide, 0, NULL},
    {"sheet", "i", NULL, NULL, go_to_guide, 0, NULL},
    {"page-down", "Space PageDown", "more", "A screenful down", turn_page, 1, NULL},
    {"page-up", "PageUp", "back", "A screenful up", turn_page, -1, NULL},
    {"up", "Up k", NULL, "A row up", scroll_by_key, -1, NULL},
    {"down", "Down j", NULL, "A row down", scroll_by_key, 1, NULL},
};

static void *create(App *app)
{
    SheetScreen *screen = allocate(1, sizeof *screen);
    screen->app = app;
    return screen;
}

static void clear(SheetScreen *screen)
{
    guide_free(&screen->guide);
    canvas_free(&screen->sheet);
    *screen = (SheetScreen){.app = screen->app, .sought_step = EVERY_STEP};
}

static void destroy(void *self)
{
    clear(self);
    free(self);
}

static void enter(void *self, const void *request)
{
    SheetScreen *screen = self;
    clear(screen);
    screen->guide = guide_create(app_teacher(screen->app, screen->app->puzzle->kind));
    if (request)
        screen->sought_step = ((const SheetRequest *)request)->step;
}

static bool take_event(void *self, const Event *event)
{
    if (event->kind == EVENT_WHEEL)
        scroll(self, WHEEL_ROWS * event->wheel);
    return event->kind == EVENT_WHEEL;
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    SheetScreen *screen = self;
    int width = max_int(area.width - MARGINS, 1);
    if (screen->sheet.width != width || look_style(&screen->look) != look_style(&canvas->look) ||
        screen->look.letters != canvas->look.letters) {
        screen->look = canvas->look;
        screen->top += sheet_draw(&screen->sheet, &screen->guide, &canvas->look, width, EVERY_STEP,
                                  screen->sought_step);
        screen->sought_step = EVERY_STEP;
    }
    screen->shown = min_int(area.height, screen->sheet.height);
    scroll(screen, 0);
    Canvas rows = screen->sheet;
    rows.cells += (size_t)screen->top * rows.width;
    rows.height = min_int(screen->shown, screen->sheet.height - screen->top);
    canvas_copy(canvas, area.x + 1, area.y, &rows);
    if (screen->sheet.height > area.height)
        draw_scroll_bar(screen->app, canvas,
                        (Rect){area.x + area.width - 1, area.y, 1, area.height}, screen->top,
                        screen->sheet.height + 1, scroll_to);
    return NEVER;
}

const Screen sheet_screen = {
    .title = "The method on one page",
    .under = &learn_screen,
    .any_puzzle = true,
    .needs_guide = true,
    SCREEN_ACTIONS(actions),
    .create = create,
    .destroy = destroy,
    .enter = enter,
    .event = take_event,
    .draw = draw,
};
