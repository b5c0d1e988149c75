/* A list to choose one thing from. */
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "ui/frame/frame.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char *name;
    const char *detail; /* It follows the name in memory; or NULL. */
    Key key;
    int value;
} Item;

typedef struct {
    App *app;
    const char *title;
    Handler *choose;
    void *asker;
    int initial; /* The value of the item that starts selected. */
    Rect box;
    Item *items;
    size_t capacity;
    int count, current, top;
    int typed; /* The number that the last digits make. */
} Menu;

static void destroy(void *self)
{
    Menu *menu = self;
    for (int i = 0; i < menu->count; i++)
        free(menu->items[i].name);
    free(menu->items);
    free(menu);
}

static void choose_item(void *self, int index)
{
    const Menu menu = *(Menu *)self; /* Closing it frees it. */
    int value = menu.items[index].value;
    frame_close_overlay(self, 0);
    menu.choose(menu.asker, value);
}

static void choose_current(void *self, int unused)
{
    (void)unused;
    choose_item(self, ((const Menu *)self)->current);
}

static void step(void *self, int way)
{
    Menu *menu = self;
    menu->current = wrap_int(menu->current + way, menu->count);
    menu->typed = 0;
}

static void step_page(void *self, int way)
{
    Menu *menu = self;
    int page = max_int(menu->box.height - 1, 1);
    step(menu, clamp_int(way * page, -menu->current, menu->count - 1 - menu->current));
}

/* The 12 of "12 cubes", or 0. */
static int number_in_name(const Item *item)
{
    enum { MOST_DIGITS = 3 };
    size_t digits = strspn(item->name, "0123456789");
    return digits <= MOST_DIGITS && item->name[digits] == ' ' ? (int)strtol(item->name, NULL, 10)
                                                              : 0;
}

/* A long menu numbers its rows, unless digits mean something in it already. */
static bool shows_numbers(const Menu *menu)
{
    enum { SHORT_MENU = 9 };
    for (const Item *item = menu->items; item < menu->items + menu->count; item++)
        if (item->key >= '0' && item->key <= '9')
            return false;
    return menu->count > SHORT_MENU && !number_in_name(menu->items);
}

static bool select_number(Menu *menu, int number)
{
    bool by_row = shows_numbers(menu);
    for (int i = 0; number > 0 && i < menu->count; i++)
        if (number == (by_row ? i + 1 : number_in_name(&menu->items[i]))) {
            menu->current = i;
            return true;
        }
    return false;
}

/* It only selects, since another digit may follow. One that leads nowhere starts a new number. */
static void type_digit(Menu *menu, int digit)
{
    menu->typed = 10 * menu->typed + digit;
    if (select_number(menu, menu->typed))
        return;
    menu->typed = digit;
    select_number(menu, digit);
}

static bool take_event(void *self, const Event *event)
{
    Menu *menu = self;
    if (event->kind == EVENT_WHEEL)
        menu->current = clamp_int(menu->current + event->wheel, 0, menu->count - 1);
    if (event->kind == EVENT_PRESS && !rect_contains(menu->box, event->x, event->y)) {
        frame_close_overlay(self, 0);
        return true;
    }
    for (int i = 0; event->kind == EVENT_KEY && i < menu->count; i++)
        if (menu->items[i].key == event->key) {
            choose_item(menu, i);
            return true;
        }
    if (event->kind == EVENT_KEY && event->key >= '0' && event->key <= '9')
        type_digit(menu, (int)event->key - '0');
    return false;
}

static Milliseconds draw(void *self, Canvas *canvas, Rect area)
{
    enum { GAP = 2 };
    Menu *menu = self;
    bool numbered = shows_numbers(menu);
    int digits = numbered ? snprintf(NULL, 0, "%d", menu->count) : 0;
    int name_width = 0, detail_width = 0;
    for (const Item *item = menu->items; item < menu->items + menu->count; item++) {
        digits = max_int(digits, item->key != 0);
        name_width = max_int(name_width, utf8_width(item->name) + GAP);
        detail_width = max_int(detail_width, item->detail ? utf8_width(item->detail) + 1 : 0);
    }
    int key_width = 1 + (digits ? digits + GAP : 0);
    int width = max_int(key_width + name_width + detail_width, utf8_width(menu->title) + GAP);
    menu->box = frame_dialog(canvas, area, width, menu->count + 2, menu->title);
    Rect list = rect_inset(menu->box, 0, menu->box.height >= menu->count + 2);
    menu->top = clamp_int(menu->top, menu->current - list.height + 1, menu->current);
    for (int i = menu->top; i < min_int(menu->count, menu->top + list.height); i++) {
        const Item *item = &menu->items[i];
        Rect row = {list.x, list.y + i - menu->top, list.width, 1};
        bool current = i == menu->current;
        canvas_fill(canvas, row, ' ', current ? PEN_SELECTION : PEN_TEXT);
        Pen key_pen = current ? PEN_SELECTION : PEN_ACCENT;
        if (item->key)
            canvas_put(canvas, row.x + digits, row.y, item->key, key_pen);
        else if (numbered)
            canvas_printf(canvas, row.x + 1, row.y, digits, key_pen, "%*d", digits, i + 1);
        canvas_text(canvas, row.x + key_width, row.y, row.width - key_width,
                    current ? PEN_SELECTION : PEN_BOLD, item->name);
        if (item->detail)
            canvas_text(canvas, row.x + key_width + name_width, row.y,
                        row.width - key_width - name_width, current ? PEN_SELECTION : PEN_TEXT,
                        item->detail);
        app_hot(menu->app, row, choose_item, i);
    }
    if (menu->top + list.height < menu->count)
        frame_more_below(menu->app, canvas, menu->box, step_page);
    return NEVER;
}

static const Action actions[] = {
    {"accept", "Enter", "choose", NULL, choose_current, 0, NULL},
    {"cancel", "Esc", "close", NULL, frame_close_overlay, 0, NULL},
    {"up", "Up k", NULL, NULL, step, -1, NULL},
    {"down", "Down j", NULL, NULL, step, 1, NULL},
    {"page-up", "PageUp", NULL, NULL, step_page, -1, NULL},
    {"page-down", "PageDown", NULL, NULL, step_page, 1, NULL},
};

const Screen menu_overlay = {.title = "Menus",
                             SCREEN_ACTIONS(actions),
                             .destroy = destroy,
                             .event = take_event,
                             .draw = draw};

void frame_open_menu(App *app, const char *title, int current, Handler *choose, void *self)
{
    Menu *menu = allocate(1, sizeof *menu);
    *menu = (Menu){.app = app, .title = title, .choose = choose, .asker = self, .initial = current};
    frame_overlay(app, &menu_overlay, menu);
}

void app_open_menu(App *app, const char *title, int current, Handler *choose)
{
    frame_open_menu(app, title, current, choose, app->frame->current->self);
}

void app_add_item(App *app, int value, Key key, const char *format, ...)
{
    Menu *menu = app->frame->overlay.self;
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    char *detail = strrchr(text.bytes, '\t');
    if (detail)
        *detail++ = '\0';
    if (value == menu->initial)
        menu->current = menu->count;
    menu->items = reserve(menu->items, &menu->capacity, (size_t)menu->count + 1, sizeof(Item));
    menu->items[menu->count++] = (Item){text.bytes, detail && *detail ? detail : NULL, key, value};
}

void app_menu(App *app, const char *title, const MenuItem *items, int count, int current,
              Handler *choose)
{
    app_open_menu(app, title, clamp_int(current, 0, count - 1), choose);
    for (int i = 0; i < count; i++)
        app_add_item(app, i, items[i].key, "%s\t%s", items[i].name,
                     items[i].detail ? items[i].detail : "");
}
