#include "model/remedy.h"

static void add_place(const Puzzle *puzzle, int place, Text *text)
{
    const Place *at = &puzzle->places[place];
    text_printf(text, "sticker %d in row %d of the %s face", at->column + 1, at->row + 1,
                puzzle->faces[at->face].name);
}

static void add_piece(const Puzzle *puzzle, const State *state, int slot, Text *text)
{
    text_add(text, "the ");
    piece_describe(puzzle, state, (PieceId)slot, text);
    text_add(text, " at the ");
    slot_describe(puzzle, (PieceId)slot, text);
}

/* How the face was entered, where it must be turned by so many steps to be right. */
static const char *turn_words(const Puzzle *puzzle, int steps)
{
    if (steps == 1 || steps == -1)
        return steps == 1 ? "turned anticlockwise" : "turned clockwise";
    if (puzzle->axes[puzzle->upright_axis].step_count % 2)
        return steps > 0 ? "turned two steps anticlockwise" : "turned two steps clockwise";
    return "upside down";
}

static void describe_slip(const Puzzle *puzzle, const State *state, const Remedy *remedy,
                          Text *text)
{
    int first = remedy->first;
    int second = remedy->second;
    text_add(text, remedy->rivals > 0 || !remedy->complete ? "Perhaps " : "Most likely ");
    switch (remedy->kind) {
    case REMEDY_STICKER:
        add_place(puzzle, first, text);
        text_printf(text, " is %s, not %s.", sticker_colour_name(puzzle, second),
                    sticker_colour_name(puzzle, state->stickers[first]));
        break;
    case REMEDY_STICKERS_SWAPPED:
        add_place(puzzle, first, text);
        text_add(text, " was swapped with ");
        add_place(puzzle, second, text);
        text_add(text, ".");
        break;
    case REMEDY_SKIPPED:
        add_place(puzzle, first, text);
        text_add(text, " was skipped, so those after it came one place early.");
        break;
    case REMEDY_TYPED_TWICE:
        add_place(puzzle, first, text);
        text_add(text, " is the one before typed again, so those after it came one place late.");
        break;
    case REMEDY_FACE_TURNED:
        text_printf(text, "the %s face was entered %s.", puzzle->faces[first].name,
                    turn_words(puzzle, second));
        break;
    case REMEDY_FACES_SWAPPED:
        text_printf(text, "the %s and %s faces were entered in each other's place.",
                    puzzle->faces[first].name, puzzle->faces[second].name);
        break;
    default:
        text_printf(text, "this puzzle has another colour scheme: read %s for %s, and %s for %s.",
                    sticker_colour_name(puzzle, first), sticker_colour_name(puzzle, second),
                    sticker_colour_name(puzzle, second), sticker_colour_name(puzzle, first));
    }
    if (remedy->rivals > 0 && remedy->kind != REMEDY_COLOURS_SWAPPED)
        text_printf(text, " %d other slip%s of that kind would look the same, so check first.",
                    remedy->rivals, plural(remedy->rivals));
}

void remedy_describe_typo(const Puzzle *puzzle, const Remedy *remedy, Text *text)
{
    const char *kind = piece_kind_name(puzzle->pieces[remedy->first].kind);
    if (remedy->kind == REMEDY_SWAP_BY_HAND)
        text_printf(text, "Most likely it is a typo: two %ss got each other's colours.", kind);
    else
        text_printf(text, "Most likely it is a typo: one %s's colours are in the wrong order.",
                    kind);
}

void remedy_describe_by_hand(const Puzzle *puzzle, const State *state, const Remedy *remedy,
                             Text *text)
{
    bool is_corner =
        remedy->kind == REMEDY_TWIST_BY_HAND && puzzle->pieces[remedy->first].place_count > 2;
    text_printf(text, "%s ", is_corner ? "twist" : "take out");
    add_piece(puzzle, state, remedy->first, text);
    if (is_corner) {
        text_printf(text, " %s by hand.", remedy->second == 1 ? "clockwise" : "anticlockwise");
    } else if (remedy->kind == REMEDY_TWIST_BY_HAND) {
        text_add(text, " by hand, and put it back flipped.");
    } else {
        const Piece *other = &puzzle->pieces[remedy->second];
        PlaceId shown = other->places[0];
        text_add(text, " and ");
        add_piece(puzzle, state, remedy->second, text);
        text_printf(text, ", and swap them by hand, so that the first has %s on the %s face.",
                    sticker_colour_name(puzzle, remedy->fixed.stickers[shown]),
                    puzzle->faces[puzzle->places[shown].face].name);
    }
}

void remedy_describe(const Puzzle *puzzle, const State *state, const Remedy *remedy, Text *text)
{
    if (remedy_is_by_hand(remedy)) {
        remedy_describe_typo(puzzle, remedy, text);
        text_add(text, " Check every colour against the puzzle, and how each face was held. Only "
                       "if all are right, ");
        remedy_describe_by_hand(puzzle, state, remedy, text);
    } else {
        describe_slip(puzzle, state, remedy, text);
    }
    if (!remedy->complete)
        text_add(text, " Something else is wrong too.");
}
