/* The net: every face, unfolded flat, under its letter. */
#pragma once

#include "render/subject.h"

/* The rows of faces that have a row above them for their letters. Other letters go on the left. */
typedef enum { HEADINGS_NONE, HEADINGS_FRONT_ROW, HEADINGS_ALL, HEADINGS_COUNT } Headings;

typedef struct {
    Point sticker; /* From one sticker to the next. */
    Point seam;    /* See Facet. Nothing where the stickers fill their cells. */
    float gap;     /* Between faces that are side by side. */
    bool framed;   /* It lies on a dark card, without which white is lost on a light background. */
    Headings headings;
    Point origin;
    Rect extent; /* Empty where no net fits. */
} Net;

/* The largest that fits, in the middle of the rectangle. */
Net net_for(const Puzzle *puzzle, const Look *look, Rect rect);

bool net_has_heading(const Net *net, const Puzzle *puzzle, int face);

/* The box round a face, and the face's own middle. */
Point net_face_corner(const Net *net, const Puzzle *puzzle, int face);
Point net_face_size(const Net *net, const Puzzle *puzzle);
Point net_face_middle(const Net *net, const Puzzle *puzzle, int face);

/* Where a direction within a face points on the net. */
Point net_direction(const Net *net, const Puzzle *puzzle, int face, Vec3 direction);

/* The cells that the net leaves empty at its lower right. */
Rect net_free_corner(const Net *net, const Puzzle *puzzle);

void net_sketch(Sketch *sketch, const Subject *subject, const Net *net);

/* Draws the net, with the letters of its faces, where it fits the rectangle. */
void net_draw(Canvas *canvas, Rect rect, const Subject *subject);
