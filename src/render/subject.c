#include "render/subject.h"

static Ink rim_ink(uint8_t marks)
{
    if (marks & (MARK_CURSOR | MARK_PIECE))
        return INK_MARK;
    if (marks & MARK_SUSPECT)
        return INK_BAD;
    return marks & MARK_GOAL ? INK_GOAL : INK_SEAM;
}

Facet *subject_add_sticker(Sketch *sketch, const Subject *subject, PlaceId place, Light light)
{
    const Puzzle *puzzle = subject->puzzle;
    uint8_t marks = subject->marks->places[place];
    Colour colour =
        marks & MARK_GREY ? NO_COLOUR : puzzle->faces[subject->state->stickers[place]].colour;
    return sketch_add(sketch,
                      (Facet){
                          .kind = FACET_STICKER,
                          .corner_count = (uint8_t)puzzle->places[place].corner_count,
                          .marks = marks,
                          .light = light,
                          .ink = ink_sticker(colour, marks & MARK_FADED ? LIGHT_FADED : light),
                          .rim = rim_ink(marks),
                          .letter = look_letters(subject->look, colour) ? colour_letter(colour) : 0,
                          .face = puzzle->places[place].face,
                          .place = place,
                      });
}

Vec3 place_heading(const Puzzle *puzzle, PlaceId place, int axis)
{
    Vec3 direction = puzzle->axes[axis].direction;
    Vec3 normal = puzzle->faces[puzzle->places[place].face].normal;
    Vec3 along = vec3_cross(direction, normal);
    if (vec3_dot(along, along) < 0.01F)
        return (Vec3){0, 0, 0};
    along = vec3_unit(along);
    return vec3_scale(along, vec3_dot(along, vec3_cross(direction, puzzle->places[place].centre)));
}

Vec3 place_travel(const Puzzle *puzzle, int place, Move move)
{
    if (place == NO_PLACE || !move_takes(puzzle, move, (PlaceId)place))
        return (Vec3){0, 0, 0};
    return vec3_scale(place_heading(puzzle, (PlaceId)place, move.axis), move_angle(puzzle, move));
}
