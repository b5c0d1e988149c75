#include "ui/widgets/moves_banner.h"

#include "base/number.h"
#include "notation/notation.h"

#include <string.h>

int draw_scramble_banner(Canvas *canvas, Rect area, const char *moves)
{
    const char *string = *moves ? moves : "…";
    int rows = max_int(paragraph_height(string, area.width), 1);
    int width = min_int((int)strlen(string) / rows, area.width);
    while (width < area.width && paragraph_height(string, width) > rows)
        width++;
    return canvas_paragraph(canvas, rect_centred(area, width, area.height), PEN_BOLD, string);
}

int draw_moves_banner(Canvas *canvas, Rect area, const Puzzle *puzzle, const Alg *moves)
{
    Text text = {0};
    alg_format(puzzle, moves, &text);
    int rows = draw_scramble_banner(canvas, area, text_string(&text));
    text_free(&text);
    return rows;
}
