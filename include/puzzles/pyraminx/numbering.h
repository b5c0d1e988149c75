/* The pyraminx's 933,120 positions without its tips, numbered for a table of their distances. */
#pragma once

#include "search/full_table.h"

Numbering pyraminx_numbering(const Puzzle *puzzle);
extern const uint16_t pyraminx_tables[];
