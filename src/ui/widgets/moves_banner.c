#include "ui/widgets/moves_banner.h"

#include "base/number.h"
#include "notation/notation.h"

int draw_moves_banner(Canvas *canvas, Rect area, const Puzzle *puzzle, const Alg *moves)
{
    Text text = {0};
    alg_format(puzzle, moves, &text);
    text_add(&text, moves->count ? "" : "…");
    const char *string = text_string(&text);
    int rows = max_int(paragraph_height(string, area.width), 1);
    int width = min_int((int)text.length / rows, area.width);
    while (width < area.width && paragraph_height(string, width) > rows)
        width++;
    rows = canvas_paragraph(canvas, rect_centred(area, width, area.height), PEN_BOLD, string);
    text_free(&text);
    return rows;
}
