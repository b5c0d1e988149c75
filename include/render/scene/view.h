/* One picture of a puzzle: what it shows, and where. */
#pragma once

#include "model/state.h"
#include "render/canvas.h"
#include "render/marks.h"
#include "render/scene/quaternion.h"

typedef enum {
    VIEW_SOLID,      /* In three dimensions. */
    VIEW_NET,        /* Every face, unfolded flat. */
    VIEW_FACE,       /* One face, large and lettered, for copying a real puzzle's colours. */
    VIEW_LAST_LAYER, /* The top face with its sides folded out, as sheets of algorithms draw it. */
} ViewKind;

/* How far the 3D view is from its state. Zeroed, it is at rest. */
typedef struct {
    Move layers;    /* Its amount is not used. */
    float angle;    /* Of those layers, as move_angle() measures. */
    Vec3 tilt;      /* Of the whole puzzle: an axis times an angle. */
    float flourish; /* How far through the flourish of a finish, from 0 to 1. */
} Pose;

typedef struct {
    ViewKind kind;
    const Puzzle *puzzle;
    Look look;
    Rect room;       /* The picture is as large as fits here, and in the middle. */
    bool from_below; /* For VIEW_SOLID. */
    float azimuth;   /* For VIEW_SOLID: the viewer has walked round it by this angle. */
    int face;        /* For VIEW_FACE and VIEW_LAST_LAYER. */
    Pose pose;       /* For VIEW_SOLID. */

    /* These are needed only to draw it, and not to ask where things are. */
    const State *state;
    const Marks *marks;
} View;

static inline bool pose_is_at_rest(Pose pose)
{
    return pose.angle == 0 && vec3_dot(pose.tilt, pose.tilt) == 0;
}

/* A hint's arrow waits until the puzzle is at rest. */
static inline bool view_has_arrow(const View *view)
{
    return view->marks->arrow.amount && pose_is_at_rest(view->pose);
}

static inline Quaternion view_rotation(const View *view)
{
    return quaternion_about(UPWARD, -view->azimuth);
}

/* The colour to draw at a place: NO_COLOUR where it is greyed out. */
static inline Colour view_colour(const View *view, PlaceId place)
{
    if (view->marks->places[place] & MARK_GREY)
        return NO_COLOUR;
    return view->puzzle->faces[view->state->stickers[place]].colour;
}
