/* What a style does for one kind of view. */
#pragma once

#include "render/pixels/drawing.h"
#include "render/scene/scene.h"

typedef struct {
    /* The cells that the picture takes, letters included; empty where it cannot fit its room. */
    Rect (*extent)(const View *view);
    /* Adds its polygons to an empty scene, for finding what the pointer is on. The picture must
     * fit. NULL where nothing points at it. */
    void (*scene)(const View *view, Scene *scene);
    /* It has one of these: characters are drawn on the canvas, and pixels begin as shapes. The
     * picture must fit for the second. */
    void (*draw)(const View *view, Canvas *canvas);
    void (*add_shapes)(const View *view, VectorDrawing *drawing);

    Rect (*free_corner)(const View *view); /* Only for a net: see net_free_corner(). */
} Renderer;
