/* The layout in which colours are asked for: one face large, the net, some text, and the colours to
 * choose from. */
#pragma once

#include "ui/screens/enter/enter_view.h"
#include "ui/widgets/flow.h"

typedef void FacePart(Flow *flow, const RealPuzzle *real);

typedef struct {
    PaintedColours painted; /* The cursor's face is the large one. */
    Marks marks;            /* Besides those of the cursor and of unpainted stickers. */
    FacePart *caption;      /* Under the large face. */
    FacePart *advice;
    FacePart *colours; /* Along the bottom. */
} FaceLayout;

void enter_draw_face(Enter *enter, Canvas *canvas, Rect area, const FaceLayout *parts);

/* A colour's key and name, which can be clicked, and then `after`, which stays on the same row. */
void flow_colour(Flow *flow, Colour colour, Pen pen, const char *after);
