#include "render/pixels/theme.h"

#include "base/number.h"

Theme theme_of(const Look *look)
{
    const Rgba white = RGB(0xFFFFFF), background = RGB(look->background);
    Theme theme = {.body = RGB(0x0A0B0E),
                   .contour = RGB(0x3A3D46),
                   .letter = RGB(0x888D98),
                   .hint = RGB(0x3DB4F2),
                   .turning = RGB(0x8FDCFF),
                   .plot = RGB(0x1A9BE8),
                   .rule = RGB(0x585B63)};
    if (look->background && luma(shade_rgb(look->background)) >= 128) {
        theme.text = RGB(0x24272E);
        theme.contour = theme.body;
        theme.letter = RGB(0x4A4F5A);
        theme.hint = RGB(0x1497E0);
        theme.turning = RGB(0x5CC4F7);
        theme.rule = rgba_mix(background, theme.body, 0.12F);
    } else if (look->background) {
        theme.dark = true;
        theme.text = RGB(0xE6E9EF);
        theme.contour = rgba_mix(background, white, 0.17F);
        theme.letter = RGB(0xB9BEC9);
        theme.hint = theme.turning;
        theme.rule = rgba_mix(background, white, 0.11F);
    }
    return theme;
}

Rgba ink_rgba(const Look *look, Ink ink)
{
    Look direct = *look;
    direct.depth = DEPTH_DIRECT;
    uint32_t rgb = shade_rgb(look_paint(&direct, (Pen){ink, INK_TEXT, 0}).front);
    return RGB(rgb);
}

static uint8_t between(uint8_t from, uint8_t to, float share)
{
    return (uint8_t)((float)from + (float)(to - from) * share + 0.5F);
}

Rgba rgba_mix(Rgba from, Rgba to, float share)
{
    return (Rgba){between(from.red, to.red, share), between(from.green, to.green, share),
                  between(from.blue, to.blue, share), between(from.alpha, to.alpha, share)};
}

Rgba rgba_contrast(Rgba colour)
{
    return luma((uint32_t)(colour.red << 16 | colour.green << 8 | colour.blue)) >= 112
               ? RGB(0x14161B)
               : RGB(0xFFFFFF);
}

Point room_in_pixels(const Look *look, Rect room)
{
    const float longest = 1600; /* Larger frames could not be sent sixty times a second. */
    Point size = in_pixels(look, (Point){(float)room.width, (float)room.height});
    return (Point){lesser(size.x, longest), lesser(size.y, longest)};
}

Rect cells_holding(const Look *look, Rect room, Point pixels)
{
    Point cells = in_cells(look, pixels);
    return rect_centred(room, min_int((int)ceilf(cells.x - 0.01F), room.width),
                        min_int((int)ceilf(cells.y - 0.01F), room.height));
}

PixelFit pixel_fit(const View *view, Point size, float least, float most)
{
    Point room = room_in_pixels(&view->look, view->room);
    float unit = lesser(lesser(room.x / size.x, room.y / size.y), most);
    if (unit < least)
        return (PixelFit){0};
    Rect extent = cells_holding(&view->look, view->room, point_scale(size, unit));
    return (PixelFit){extent, in_pixels(&view->look, box_middle(box_of_rect(extent))), unit};
}
