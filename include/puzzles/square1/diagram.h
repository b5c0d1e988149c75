/* The picture of the square-1: the top from above, the bottom from below, and the middle layer. */
#pragma once

#include "render/diagram.h"

extern const Diagram square1_diagram;
