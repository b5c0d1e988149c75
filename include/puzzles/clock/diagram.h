/* The picture of the clock: both sides, each as it is seen with twelve on top. */
#pragma once

#include "render/diagram.h"

extern const Diagram clock_diagram;
