/* The screen on which a real puzzle is painted in, and then solved with it in hand. */
#pragma once

#include "ui/screen.h"

extern const Screen enter_screen;
