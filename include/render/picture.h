/* Pictures of a puzzle, in whichever style the look asks for. */
#pragma once

#include "render/pixels/drawing.h"
#include "render/scene/scene.h"

/* The cells that a view takes, letters included; empty where it cannot fit its room. */
Rect view_extent(const View *view);

/* Its polygons; none where it does not fit. */
void view_scene(const View *view, Scene *scene);

/* The place whose sticker is at a point, or NO_PLACE. */
int view_place_at(const View *view, Point point);

/* The view's `marks` may be NULL. */
void view_draw(const View *view, Canvas *canvas);

/* Adds a view in the pixel style as vector shapes, in pixels from the top left of cell 0, 0. They
 * lie within its extent. Nothing for the other styles. */
void view_add_shapes(const View *view, VectorDrawing *drawing);

typedef enum {
    VIEWS_BOTH, /* The 3D view and the net. */
    VIEWS_SOLID,
    VIEWS_NET,
    VIEWS_BACK /* The 3D view, and a smaller one of the faces that it hides. */
} Views;

/* A view is centred in its rectangle; an empty one leaves the view out. */
typedef struct {
    Rect solid, net;
    Rect spare; /* Left free for text. */
    Rect back;
} PictureLayout;

enum { PICTURE_SOLID, PICTURE_BACK, PICTURE_NET, PICTURE_VIEWS };

/* The views of a layout, at rest and without a state or marks. */
void picture_views(PictureLayout layout, const Puzzle *puzzle, const Look *look, bool from_below,
                   View views[PICTURE_VIEWS]);

Rect picture_solid_extent(const Puzzle *puzzle, const Look *look, Rect rect);
Rect picture_net_extent(const Puzzle *puzzle, const Look *look, Rect rect);

/* The cells at the lower right of a net that it leaves free; empty for most shapes. */
Rect picture_net_free_corner(const Puzzle *puzzle, const Look *look, Rect rect);

/* Draws the views of a layout at rest. `marks` may be NULL. */
void picture_draw(Canvas *canvas, PictureLayout layout, const Puzzle *puzzle, const State *state,
                  const Marks *marks);

/* From so many columns on, pictures and text stand side by side. */
enum { WIDE_AREA = 70 };

/* Shares out an area, and keeps at least `spare_rows` rows of some 36 columns or more for text. In
 * a wide area the 3D view is on the left and the text is under the net; in a narrow one the text is
 * at the bottom. A view that does not fit is dropped, and where the one asked for does not fit the
 * other is given. Where both are asked for and the 3D view would be too small to read, a large net
 * has the area to itself. Both are empty where neither fits. A 7x7's net alone may leave only the
 * seven rows of its corner. A puzzle without layers gets its net, whatever is asked for. */
PictureLayout picture_layout(const Puzzle *puzzle, const Look *look, Rect area, Views views,
                             int spare_rows);

/* For a command: the views against the left margin, side by side or else one above the other. Each
 * is at most as large as the area. */
PictureLayout picture_printed_layout(const Puzzle *puzzle, const Look *look, Rect area,
                                     Views views);

/* Adds a picture of at most `width` by `height` cells as lines of text, for a command. */
void picture_print(Text *text, const Look *look, int width, int height, Views views,
                   const Puzzle *puzzle, const State *state, const Marks *marks);
