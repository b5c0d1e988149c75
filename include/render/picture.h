/* A still picture of a puzzle: the solid (3D) view and the net, each as large as stays crisp. */
#pragma once

#include "model/state.h"
#include "render/canvas.h"

typedef enum { VIEWS_BOTH, VIEWS_SOLID, VIEWS_NET } Views;

enum { NO_PLACE = -1 };

/* A view is centred in its rectangle; an empty one leaves the view out. */
typedef struct {
    Rect solid, net;
    Rect spare; /* Left free for text. */
} PictureLayout;

enum {
    MARK_PIECE = 1, /* The piece that a hint is about. */
    MARK_GOAL = 2,  /* Where it goes. */
    MARK_SUSPECT = 4,
    MARK_CURSOR = 8,
    MARK_GREY = 16,  /* Its colour is hidden: it does not matter, or is not painted yet. */
    MARK_FADED = 32, /* Its colour is subdued, so that others stand out. */
};

/* What is shown besides the stickers. Zeroed, or NULL where one is asked for, it is a plain view.
 */
typedef struct {
    uint8_t places[MAX_PLACES]; /* MARK_ bits. */
    Move arrow;                 /* The turn or rotation to make; none where its amount is 0. */
    bool from_below;            /* The solid view shows the bottom face instead of the top. */
    bool no_face_letters;
} Marks;

/* Marks each of a slot's places. */
void marks_add_slot(Marks *marks, const Puzzle *puzzle, PieceId slot, uint8_t mark);

/* Shares out an area, and keeps at least `spare_rows` rows of some 36 columns or more for text.
 * In a wide area the solid is on the left and the text is under the net; in a narrow one the text
 * is at the bottom. A view that does not fit is dropped, and where the one asked for does not fit
 * the other is given. Both are empty where neither fits. A 7x7's net alone may leave only the seven
 * rows of its corner. */
PictureLayout picture_layout(const Puzzle *puzzle, const Look *look, Rect area, Views views,
                             int spare_rows);

/* The cells that each view takes in a rectangle, face letters included; empty where it cannot fit.
 */
Rect picture_solid_extent(const Puzzle *puzzle, const Look *look, Rect rect);
Rect picture_net_extent(const Puzzle *puzzle, const Look *look, Rect rect);

/* Whether the solid view shows a place at rest. */
bool picture_shows(const Puzzle *puzzle, PlaceId place, bool from_below);

void picture_draw(Canvas *canvas, PictureLayout layout, const Puzzle *puzzle, const State *state,
                  const Marks *marks);

/* Adds a picture of at most `width` by `height` cells as lines of text, for a command. */
void picture_print(Text *text, const Look *look, int width, int height, Views views,
                   const Puzzle *puzzle, const State *state, const Marks *marks);
