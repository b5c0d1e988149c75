#include "render/pixels/lettering.h"

#include <ctype.h>

enum { CAPITAL_HEIGHT = 8, USUAL_WIDTH = 6 };

/* Lines are parted by spaces. Each pair of digits is a point: 0 to 6 across and 0 to 8 down. A pair
 * after `~` is a control point. */
static const char *const glyphs[128] = {
    ['A'] = "083068 1656",
    ['B'] = "34~6466~6838080030~5052~543404",
    ['C'] = "61~5030~0004~0838~5867",
    ['D'] = "000828~6864~602000",
    ['E'] = "50000858 0444",
    ['F'] = "500008 0444",
    ['G'] = "61~5030~0004~0838~68656444",
    ['H'] = "0008 6068 0464",
    ['I'] = "3038 1050 1858",
    ['J'] = "5055~5828~1807",
    ['K'] = "0008 5005 2458",
    ['L'] = "000858",
    ['M'] = "0800356068",
    ['N'] = "08006860",
    ['O'] = "30~0004~0838~6864~6030",
    ['P'] = "080030~6062~653505",
    ['Q'] = "30~0004~0838~6864~6030 4668",
    ['R'] = "080030~5052~543404 3458",
    ['S'] = "61~5030~0002~0434~6466~6838~1807",
    ['T'] = "0060 3038",
    ['U'] = "0005~0838~686560",
    ['V'] = "003860",
    ['W'] = "0018335860",
    ['X'] = "0068 6008",
    ['Y'] = "003460 3438",
    ['Z'] = "00600868",
    ['0'] = "30~0004~0838~6864~6030",
    ['1'] = "124048",
    ['2'] = "02~0030~6062~63450868",
    ['3'] = "01~1030~6062~6434~6466~6838~1807",
    ['4'] = "58500666",
    ['5'] = "601004~1333~6365~6838~1807",
    ['6'] = "50~0005~0838~6865~6333~0305",
    ['7'] = "006028",
    ['8'] = "34~0402~0030~6062~6434~0406~0838~6866~6434",
    ['9'] = "18~6863~6030~0003~0535~6563",
    ['.'] = "08",
    [':'] = "02 07",
    ['+'] = "0464 3137",
    ['!'] = "0005 08",
    ['?'] = "02~0030~6062~6344~3435 38",
};

static const char *glyph_of(char character)
{
    const char *glyph = glyphs[toupper(character & 0x7F)];
    return glyph ? glyph : "";
}

/* All digits are as wide, so that a running clock stands still. */
static float glyph_width(char character)
{
    int width = isdigit((unsigned char)character) ? USUAL_WIDTH : 0;
    bool across = true;
    for (const char *at = glyph_of(character); *at; at++)
        if (isdigit((unsigned char)*at)) {
            width = across && *at - '0' > width ? *at - '0' : width;
            across = !across;
        }
    return (float)width;
}

static const float narrowing = 0.88F, spacing = 3.1F;

/* Small letters need thicker lines for their size than large ones. */
static float line_width(float unit)
{
    return lesser(1.45F * unit, 1.5F + 1.05F * unit);
}

float lettering_width(const char *text, float height)
{
    float width = -spacing;
    for (; *text; text++)
        width += glyph_width(*text) + spacing;
    return width * narrowing * height / CAPITAL_HEIGHT;
}

static Point read_point(const char **at, Point corner, float unit)
{
    Point point = {(float)((*at)[0] - '0') * narrowing, (float)((*at)[1] - '0')};
    *at += 2;
    return point_add(corner, point_scale(point, unit));
}

static void draw_glyph(VectorDrawing *drawing, const char *at, Point corner, float unit,
                       Rgba colour)
{
    for (; *at; at += *at == ' ') {
        Point start = read_point(&at, corner, unit);
        if (!*at || *at == ' ') {
            drawing_area(drawing, colour);
            path_circle(drawing, start, 0.65F * line_width(unit));
            continue;
        }
        drawing_line(drawing, colour, line_width(unit), false);
        path_to(drawing, start);
        while (*at && *at != ' ') {
            bool curved = *at == '~';
            at += curved;
            Point next = read_point(&at, corner, unit);
            if (curved)
                path_curve_to(drawing, next, read_point(&at, corner, unit));
            else
                path_to(drawing, next);
        }
    }
}

void draw_lettering(VectorDrawing *drawing, const char *text, Point middle, float height,
                    Rgba colour)
{
    float unit = height / CAPITAL_HEIGHT;
    Point corner = {middle.x - lettering_width(text, height) / 2, middle.y - height / 2};
    for (; *text; text++) {
        draw_glyph(drawing, glyph_of(*text), corner, unit, colour);
        corner.x += (glyph_width(*text) + spacing) * narrowing * unit;
    }
}
