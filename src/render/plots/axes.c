#include "render/plots/axes.h"

#include "base/memory.h"
#include "render/pixels/theme.h"
#include "render/plot.h"
#include "render/stand_in.h"

#include <string.h>

bool plot_fits(Rect rect, size_t count)
{
    return count > 0 && rect.width >= PLOT_MIN_WIDTH && rect.height >= PLOT_MIN_HEIGHT;
}

Rect inside_axes(Rect rect)
{
    return (Rect){rect.x + AXIS_WIDTH, rect.y, rect.width - AXIS_WIDTH, rect.height - 1};
}

bool can_show(const Canvas *canvas, uint32_t character)
{
    return glyph_or_stand_in(&canvas->look, character) == character;
}

Milliseconds round_span(double least)
{
    static const int spans[] = {10,   20,    50,    100,   200,   500,    1000,  2000,
                                5000, 10000, 15000, 30000, 60000, 120000, 300000};
    size_t i = 0;
    while (i + 1 < COUNT_OF(spans) && spans[i] < least)
        i++;
    Milliseconds span = spans[i];
    while ((double)span < least)
        span *= 2;
    return span;
}

TimeName tick_name(Milliseconds time, Milliseconds span)
{
    TimeName name = duration_name(time);
    size_t cut = span % 1000 == 0 ? strlen(".00") : span % 100 == 0 ? 1 : 0;
    name.text[strlen(name.text) - cut] = '\0';
    return name;
}

void draw_grid_line(VectorDrawing *drawing, const Look *look, Box box, float y)
{
    float top = floorf(y), bottom = top + ceilf(cell_size(look).y / 24);
    drawing_area(drawing, theme_of(look).rule);
    path_box(drawing, (Box){{box.low.x, top}, {box.high.x, bottom}}, 0);
}
