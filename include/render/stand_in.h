/* ASCII for terminals and fonts that lack a character. */
#pragma once

#include "render/palette.h"

/* The character itself where the look can show it, or else the nearest ASCII one: `?` at worst. */
uint32_t glyph_or_stand_in(const Look *look, uint32_t character);
