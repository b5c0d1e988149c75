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
    int face;
    char caption[32]; /* "From above" */
    Marks marks;
} CaseDiagram;

CaseDiagram page_diagram(const Puzzle *puzzle, const Page *page);

/* The cells that it takes in the room, with the caption under it; empty where it does not fit. */
Rect diagram_extent(const Puzzle *puzzle, const Look *look, const CaseDiagram *diagram, Rect room);
void diagram_draw(Canvas *canvas, const Puzzle *puzzle, const State *state,
                  const CaseDiagram *diagram, Rect room);
