/* A method's sentences, with the player's colours put in.
 *
 * {white} stands for the first colour and {yellow} for the one opposite; {White} and {Yellow} give
 * them with a capital. {piece} is the name of the piece in hand. */
#pragma once

#include "base/text.h"
#include "teach/teacher.h"

void teacher_say(const Teacher *teacher, const char *sentence, Text *text);

/* The same into a fixed field, which may hold the sentence itself. */
void teacher_write(const Teacher *teacher, const char *sentence, const char *piece, char *field,
                   size_t size);

/* A bit for each sticker that the piece in a slot has. */
int piece_colours(const Piece *slot, const State *state);

/* Names the piece that has a sticker at `place`, the first or last colour first. */
void piece_name(const Teacher *teacher, const State *state, PlaceId place, char *name, size_t size);
