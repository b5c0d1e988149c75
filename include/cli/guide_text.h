/* The guide as `cube learn --print` writes it. */
#pragma once

#include "render/palette.h"
#include "teach/guide.h"

/* Adds one chapter, as GuideProgress counts them, or all where `chapter` is negative. */
void guide_print(const Guide *guide, int chapter, const Look *look, Text *text);

/* The same as a sheet, which has no opening. */
void guide_print_sheet(const Guide *guide, int chapter, const Look *look, Text *text);
