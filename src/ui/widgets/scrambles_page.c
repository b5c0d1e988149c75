#include "ui/widgets/scrambles_page.h"

#include "base/scan.h"
#include "records/event_scramble.h"

void scrambles_page_open(App *app, const char *list)
{
    Text page = {0};
    int number = 0;
    bool several = scramble_list_count(list) > 1;
    for (const char *line = skip_blanks(list); *line; line = skip_blanks(line_end(line))) {
        if (several)
            text_printf(&page, "%d\t", ++number);
        scramble_list_get(line, 0, &page);
        text_add(&page, "\n");
    }
    app_page(app, several ? "The scrambles of this attempt" : "The scramble",
             page.length > 0 ? text_string(&page) : "None was kept.");
    text_free(&page);
}
