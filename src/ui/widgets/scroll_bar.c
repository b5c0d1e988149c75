#include "ui/widgets/scroll_bar.h"

#include "base/number.h"

int scroll_to_show(int top, int selected, int rows, int count)
{
    return clamp_int(clamp_int(top, selected - rows + 1, selected), 0, count - rows);
}

void draw_scroll_bar(App *app, Canvas *canvas, Rect bar, int top, int count, Handler *choose)
{
    if (count <= bar.height || bar.height < 2)
        return;
    int length = max_int(1, bar.height * bar.height / count), last_top = count - bar.height;
    int start = (int)(((int64_t)top * (bar.height - length) + last_top / 2) / last_top);
    for (int y = 0; y < bar.height; y++) {
        bool thumb = y >= start && y < start + length;
        canvas_put(canvas, bar.x, bar.y + y, thumb ? U'█' : U'│', PEN_DIM);
        app_hot_bar(app, (Rect){bar.x, bar.y + y, 1, 1}, choose,
                    (int)((int64_t)y * (count - 1) / (bar.height - 1)));
    }
}
