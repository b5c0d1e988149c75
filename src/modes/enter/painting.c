#include "modes/enter/painting.h"

#include "base/memory.h"
#include "base/number.h"
#include "notation/position.h"
#include "teach/wording.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const FaceHold *face_order(const Puzzle *puzzle)
{
    return puzzle->type->wording->face_order;
}

int painting_face_at(const Puzzle *puzzle, int order)
{
    return face_order(puzzle)[order].face;
}

int painting_order_of(const Puzzle *puzzle, int face)
{
    int order = 0;
    while (painting_face_at(puzzle, order) != face)
        order++;
    return order;
}

/* Places are numbered in the order in which they are entered. */
static PlaceId place_numbered(const Puzzle *puzzle, int number)
{
    int face = painting_face_at(puzzle, number / puzzle_face_size(puzzle));
    return (PlaceId)(puzzle_place(puzzle, face, 0, 0) + number % puzzle_face_size(puzzle));
}

static int number_of(const Puzzle *puzzle, PlaceId place)
{
    int face = puzzle->places[place].face;
    return painting_order_of(puzzle, face) * puzzle_face_size(puzzle) + place -
           puzzle_place(puzzle, face, 0, 0);
}

static PaintedColours blank_colours(const Puzzle *puzzle)
{
    PaintedColours painted = {.cursor = place_numbered(puzzle, 0)};
    memset(painted.stickers.stickers, UNPAINTED, puzzle->place_count);
    return painted;
}

Painting painting_blank(const Puzzle *puzzle)
{
    return (Painting){.puzzle = puzzle, .painted = blank_colours(puzzle)};
}

void painting_free(Painting *painting)
{
    free(painting->history);
    *painting = (Painting){0};
}

int painting_face(const Painting *painting)
{
    return painting->puzzle->places[painting->painted.cursor].face;
}

void painting_describe_turn_to_face(const Painting *painting, Text *text)
{
    const Puzzle *puzzle = painting->puzzle;
    const FaceHold *hold = &face_order(puzzle)[painting_order_of(puzzle, painting_face(painting))];
    text_add(text, hold->turning);
    int middle = hold->above < 0 ? -1 : puzzle_middle_place(puzzle, hold->above);
    int sticker = middle < 0 ? UNPAINTED : painting->painted.stickers.stickers[middle];
    if (sticker != UNPAINTED)
        text_printf(text, " The %s centre faces the ceiling.",
                    sticker_colour_name(puzzle, sticker));
}

void painting_describe_hold(const Painting *painting, Text *text)
{
    const Puzzle *puzzle = painting->puzzle;
    const FaceHold *hold = &face_order(puzzle)[painting_order_of(puzzle, painting_face(painting))];
    text_printf(text, "Look at the %s face, with the ", puzzle->faces[hold->face].name);
    if (hold->above >= 0)
        text_printf(text, "%s face upward.", puzzle->faces[hold->above].name);
    else
        text_printf(text, "%s.", hold->upright);
}

int sticker_of_letter(const Puzzle *puzzle, uint32_t letter)
{
    for (int face = 0; face < puzzle->face_count; face++) {
        int own = (unsigned char)colour_letter(puzzle->faces[face].colour);
        if (letter == (uint32_t)toupper(own) || letter == (uint32_t)tolower(own))
            return face;
    }
    return -1;
}

/* Keeps the current colours in the history, with room for one after it. */
static void keep_current(Painting *painting)
{
    painting->history = reserve(painting->history, &painting->capacity, painting->undo_count + 2,
                                sizeof *painting->history);
    painting->history[painting->undo_count] = painting->painted;
}

static void change_to(Painting *painting, const PaintedColours *painted)
{
    keep_current(painting);
    painting->painted = *painted;
    painting->history[++painting->undo_count] = *painted;
    painting->count = painting->undo_count + 1;
}

static PlaceId place_along(const Puzzle *puzzle, PlaceId place, int places)
{
    int number = number_of(puzzle, place) + places;
    return number < 0 || number >= puzzle->place_count ? place : place_numbered(puzzle, number);
}

static void paint_on(const Puzzle *puzzle, PaintedColours *painted, int sticker)
{
    painted->stickers.stickers[painted->cursor] = (uint8_t)sticker;
    if (sticker != UNPAINTED)
        painted->cursor = place_along(puzzle, painted->cursor, 1);
}

void painting_paint(Painting *painting, int sticker)
{
    PaintedColours painted = painting->painted;
    paint_on(painting->puzzle, &painted, sticker);
    change_to(painting, &painted);
}

bool painting_type(Painting *painting, const char *text, Error *error)
{
    const Puzzle *puzzle = painting->puzzle;
    PaintedColours painted = painting->painted;
    if (state_parse(puzzle, text, &painted.stickers, error)) {
        change_to(painting, &painted);
        return true;
    }
    painted = painting->painted;
    int room = puzzle->place_count - number_of(puzzle, painted.cursor);
    for (const char *letter = text; *letter; letter++) {
        if (isspace((unsigned char)*letter))
            continue;
        int sticker = sticker_of_letter(puzzle, (unsigned char)*letter);
        if (sticker < 0)
            return FAIL(error, "that is neither a whole %s state nor colour letters", puzzle->name);
        if (room-- == 0)
            return FAIL(error, "that is more colours than there are stickers left");
        paint_on(puzzle, &painted, sticker);
    }
    change_to(painting, &painted);
    return true;
}

void painting_replace(Painting *painting, const State *stickers)
{
    change_to(painting, &(PaintedColours){*stickers, painting->painted.cursor});
}

void painting_clear(Painting *painting)
{
    PaintedColours blank = blank_colours(painting->puzzle);
    if (!state_equal(&blank.stickers, &painting->painted.stickers))
        change_to(painting, &blank);
}

void painting_backspace(Painting *painting)
{
    PaintedColours painted = painting->painted;
    if (painted.stickers.stickers[painted.cursor] == UNPAINTED)
        painted.cursor = place_along(painting->puzzle, painted.cursor, -1);
    painted.stickers.stickers[painted.cursor] = UNPAINTED;
    keep_current(painting);
    size_t count = painting->count > 0 ? painting->count : 1;
    painting->history =
        reserve(painting->history, &painting->capacity, count + 1, sizeof *painting->history);
    memmove(painting->history + 1, painting->history, count * sizeof *painting->history);
    painting->history[0] = painting->painted = painted;
    painting->count = count + 1;
}

bool painting_undo(Painting *painting)
{
    if (painting->undo_count == 0)
        return false;
    painting->painted = painting->history[--painting->undo_count];
    return true;
}

bool painting_redo(Painting *painting)
{
    if (painting->undo_count + 1 >= painting->count)
        return false;
    painting->painted = painting->history[++painting->undo_count];
    return true;
}

void painting_move_along(Painting *painting, int places)
{
    painting->painted.cursor = place_along(painting->puzzle, painting->painted.cursor, places);
}

void painting_move_rows(Painting *painting, int rows)
{
    const Puzzle *puzzle = painting->puzzle;
    const Place *from = &puzzle->places[painting->painted.cursor];
    float least_shift = INFINITY;
    for (PlaceId id = 0; id < puzzle->place_count; id++) {
        const Place *to = &puzzle->places[id];
        float shift = fabsf(
            vec3_dot(vec3_subtract(to->centre, from->centre), puzzle->faces[from->face].right));
        if (to->face == from->face && to->row == from->row + rows && shift < least_shift) {
            least_shift = shift;
            painting->painted.cursor = id;
        }
    }
}

void painting_move_faces(Painting *painting, int faces)
{
    const Puzzle *puzzle = painting->puzzle;
    int order = painting_order_of(puzzle, painting_face(painting)) + faces;
    painting->painted.cursor =
        place_numbered(puzzle, wrap_int(order, puzzle->face_count) * puzzle_face_size(puzzle));
}

void painting_move_to_gap(Painting *painting)
{
    for (int number = painting->puzzle->place_count; number-- > 0;) {
        PlaceId place = place_numbered(painting->puzzle, number);
        if (painting->painted.stickers.stickers[place] == UNPAINTED)
            painting->painted.cursor = place;
    }
}

void painting_move_to_next(Painting *painting, const bool *wanted_places)
{
    const Puzzle *puzzle = painting->puzzle;
    int start = number_of(puzzle, painting->painted.cursor);
    for (int ahead = puzzle->place_count; ahead > 0; ahead--) {
        PlaceId place = place_numbered(puzzle, (start + ahead) % puzzle->place_count);
        if (wanted_places[place])
            painting->painted.cursor = place;
    }
}

bool painting_find_remedy(const Painting *painting, Remedy *remedy)
{
    const Puzzle *puzzle = painting->puzzle;
    bool found = remedy_find(puzzle, &painting->painted.stickers, remedy);
    if (found && (remedy->complete || remedy_is_by_hand(remedy)))
        return true;
    PlaceId order[MAX_PLACES];
    for (int number = 0; number < puzzle->place_count; number++)
        order[number] = place_numbered(puzzle, number);
    return remedy_find_shift(puzzle, &painting->painted.stickers, order, remedy) || found;
}

int painting_count(const Painting *painting, int sticker)
{
    int count = 0;
    for (int place = 0; place < painting->puzzle->place_count; place++)
        count += painting->painted.stickers.stickers[place] == sticker;
    return count;
}
