#include "render/pixels/context.h"

DrawContext draw_context(VectorDrawing *drawing, const View *view, float unit)
{
    DrawContext context = {drawing, view, theme_of(&view->look), unit, .sticker_size = 0};
    Outline face = outline_of_face(view->puzzle, 0);
    float area = 0;
    for (int i = 0; i < face.count; i++)
        area +=
            vec3_dot(face.normal, vec3_cross(face.corners[i], face.corners[(i + 1) % face.count]));
    /* Very large stickers would have clumsy seams. */
    context.sticker_size = lesser(sqrtf(area / 2 / (float)puzzle_face_size(view->puzzle)),
                                  0.85F * view->puzzle->face_distance + 0.1F);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++)
        context.colours[colour] = ink_rgba(&view->look, ink_sticker(colour, LIGHT_BRIGHT));
    return context;
}
