#include "ui/widgets/scrambles_page.h"

#include "base/scan.h"
#include "records/event_scramble.h"

void scrambles_page_open(App *app, const char *list)
{
    Text page = {0};
    int number = 0;
    for (const char *line = skip_blanks(list); *line; line = skip_blanks(line_end(line))) {
        text_printf(&page, "%d\t", ++number);
        scramble_list_get(line, 0, &page);
        text_add(&page, "\n");
    }
    app_page(app, "The scrambles of this attempt",
             number > 0 ? text_string(&page) : "None were kept.");
    text_free(&page);
}
