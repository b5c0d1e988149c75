/* A page's pictures: the marks on the puzzle, and the flat diagram that some cases need beside it.
 */
#pragma once

#include "render/picture.h"
#include "teach/guide.h"

Marks page_marks(const Puzzle *puzzle, const PlanMarks *marks, const PlaceSet *dimmed,
                 bool from_below);

/* Whether it is a case that the 3D view cannot show whole: one of the last layer, or one with a
 * sticker round the back. */
bool page_needs_diagram(const Teacher *teacher, const Page *page);

/* The side that shows a case best, with the edges of its neighbours. */
typedef struct {
    const Puzzle *puzzle; /* A big cube that is being solved as a 3x3 is drawn as one. */
    State state;
    Marks marks;
    int face;
    char caption[32]; /* "From above" */
} CaseDiagram;

CaseDiagram page_diagram(const Teacher *teacher, const Page *page);

/* The cells that it takes in the room, with the caption under it; empty where it does not fit. */
Rect diagram_extent(const CaseDiagram *diagram, const Look *look, Rect room);
void diagram_draw(const CaseDiagram *diagram, Canvas *canvas, Rect room);
