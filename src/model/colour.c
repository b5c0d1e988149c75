#include "model/colour.h"

static const struct {
    const char *name;
    char letter;
} colours[COLOUR_COUNT] = {
    {"white", 'W'},  {"red", 'R'},  {"green", 'G'},  {"yellow", 'Y'},
    {"orange", 'O'}, {"blue", 'B'}, {"purple", 'P'}, {"cream", 'C'},
    {"pink", 'K'},   {"lime", 'L'}, {"sky", 'S'},    {"grey", 'E'},
};

const char *colour_name(Colour colour)
{
    return colours[colour].name;
}

char colour_letter(Colour colour)
{
    return colours[colour].letter;
}
