/* Pieces and stickers named by their faces, as cubers write them: UFR, DF. Where a puzzle has faces
 * of several letters, hyphens part them: U-BR. */
#pragma once

#include "base/text.h"
#include "model/puzzle.h"

/* Adds the name of a slot. Where others of its kind touch the same faces, the layers that tell it
 * from them follow in lower case: UFr, Ufr. */
void slot_name(const Puzzle *puzzle, PieceId slot, Text *text);

/* The faces that a name stands for, as the bits of a Piece's `faces`, and the one that it has
 * first. Any order and either case will do. False where no piece has those faces. */
bool slot_name_read(const Puzzle *puzzle, const char *name, unsigned *faces, int *first_face);
