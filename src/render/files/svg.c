#include "render/files/svg.h"

static void add_colour(const char *property, Rgba colour, Text *text)
{
    text_printf(text, " %s=\"#%02x%02x%02x\"", property, colour.red, colour.green, colour.blue);
    if (colour.alpha < UINT8_MAX)
        text_printf(text, " %s-opacity=\"%.3f\"", property, colour.alpha / (double)UINT8_MAX);
}

static void add_shape(const PathShape *shape, const PathPoint *points, Text *text)
{
    text_add(text, "<path d=\"");
    for (int index = 0; index < shape->count; index++) {
        const char *command = index == 0                  ? "M"
                              : points[index].control     ? "Q"
                              : points[index - 1].control ? " "
                                                          : "L";
        text_printf(text, "%s%.1f %.1f", command, points[index].at.x, points[index].at.y);
    }
    /* A line of one point is a dot, which SVG draws only for a closed path. */
    text_add(text, shape->closed || shape->count == 1 ? "Z\"" : "\"");
    add_colour(shape->line_width > 0 ? "stroke" : "fill", shape->colour, text);
    if (shape->line_width > 0)
        text_printf(text, " stroke-width=\"%.2f\"", shape->line_width);
    text_add(text, "/>\n");
}

void svg_encode(const VectorDrawing *drawing, Rect area, Text *text)
{
    text_printf(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"%d %d %d %d\" fill=\"none\" stroke-linecap=\"round\" "
                "stroke-linejoin=\"round\">\n",
                area.width, area.height, area.x, area.y, area.width, area.height);
    for (size_t index = 0; index < drawing->shape_count; index++) {
        const PathShape *shape = &drawing->shapes[index];
        if (shape->count)
            add_shape(shape, &drawing->points[shape->first], text);
    }
    text_add(text, "</svg>\n");
}
