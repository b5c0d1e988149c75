/* The guide's opening: the pieces, and the notation tried on the live puzzle. */
#include "base/memory.h"
#include "notation/notation.h"
#include "teach/guide.h"
#include "teach/pattern.h"

typedef struct {
    const char *title, *text, *moves;
    bool (*suits)(const Puzzle *puzzle); /* NULL where it is for every size. */
} Exercise;

static bool has_inner_layers(const Puzzle *puzzle)
{
    return puzzle->layer_count > 3;
}

static bool slices_in_the_middle(const Puzzle *puzzle)
{
    return has_inner_layers(puzzle) && puzzle->layer_count % 2 == 1;
}

static const Exercise cube_exercises[] = {
    {"A letter is a turn",
     "Hold the cube still, with one side facing you. In the pictures, that is the side marked "
     "F.\n\nR means: give the Right side a quarter turn clockwise, as if you were looking straight "
     "at it. From where you are, its front goes up.\n\n"
     "R' (say \"R prime\") is the same turn the other way.",
     "R R'", NULL},
    {"Up and Front",
     "U is the Up side, the top. Clockwise from above, its front row goes to the left.\n\nF is the "
     "Front, and turns like the hands of a clock.\n\nA letter names a side as you hold the cube "
     "now, never a colour.",
     "U U' F F'", NULL},
    {"Left, Down and Back",
     "These are also clockwise as if you faced them, so from where you are they look backwards.\n\n"
     "L, the Left side, comes down. D, the Down side, goes to the right. B, the Back, goes over to "
     "the left.",
     "L L' D D' B B'", NULL},
    {"Half turns",
     "A 2 after a letter means two quarter turns. Either way round gives the same result.", "R2 U2",
     NULL},
    {"Turning the whole cube",
     "Sometimes you only change how you hold it. Hints write that as x, y or z: the whole cube "
     "goes the way of R, U or F.\n\nIn the middle of a sequence, never change your hold.",
     "y y' x x' z z'", NULL},
    {"Wide turns and inner layers",
     "Rw (\"R wide\") takes the two right layers together; 3Rw would take three.\n\n2R takes the "
     "second layer from the right alone. Do not mix it up with R2, a half turn. Every letter works "
     "the same way.",
     "Rw Rw' 2R 2R'", has_inner_layers},
    {"The middle layers",
     "The three layers through the very middle have letters of their own.\n\nM lies between L and "
     "R, and turns the way of L. E lies flat, and turns the way of D. S lies between F and B, and "
     "turns the way of F.",
     "M M' E E' S S'", slices_in_the_middle},
    {"Your first sequence",
     "A sequence is a few moves made in order, from left to right. It changes a few pieces and "
     "puts the rest back, so always finish it, however messy it looks halfway.\n\nTry this one on "
     "your own cube too: six times over, and all is as it was.",
     "U R U' R'", NULL},
};

static const Exercise pyramid_exercises[] = {
    {"A letter is a turn",
     "Stand it with one side facing you: in the pictures, the one from L to R. You turn its "
     "corners, two layers deep.\n\nR "
     "means: turn the Right corner one step clockwise, as if you were looking straight at its "
     "point. From where you are, it goes up.\n\nR' (say \"R prime\") is the other way.",
     "R R'", NULL},
    {"Up, Left and Back",
     "These are also clockwise as if you faced their points.\n\nU, the Upper corner, goes to the "
     "left. L, the Left corner, comes down. B, the Back corner, goes over to the left.",
     "U U' L L' B B'", NULL},
    {"Tips, and the whole pyramid",
     "A small letter turns the tip alone.\n\nA v after a capital, as in Uv, turns the whole "
     "pyramid about that corner: you only change how you hold it.",
     "u u' r r' Uv Uv'", NULL},
    {"Your first sequence",
     "A sequence is a few moves made in order, from left to right. It changes a few pieces and "
     "puts the rest back, so always finish it, and never change your hold halfway.",
     "R U' R'", NULL},
};

/* An edge and a corner that can be seen, where the puzzle has them, with the centres in colour. */
static void add_pieces(Guide *guide)
{
    const Teacher *teacher = guide->teacher;
    const Puzzle *puzzle = teacher->puzzle;
    Page *page = guide_add_page(guide, PAGE_READ, -1, "The pieces", teacher->method->pieces);
    if (puzzle->shape == SHAPE_PYRAMID) {
        page->marks.piece = pattern_pieces(teacher, "FR");
        return;
    }
    page->marks.piece = pattern_pieces(teacher, puzzle->layer_count == 2 ? "UFR" : "UFR FU");
    for (PlaceId place = 0; place < puzzle->place_count; place++)
        if (puzzle->pieces[puzzle->places[place].piece].kind != PIECE_CENTRE)
            place_set_add(&page->dimmed, place);
}

static void add_exercises(Guide *guide, const Exercise *exercises, size_t count)
{
    const Puzzle *puzzle = guide->teacher->puzzle;
    for (const Exercise *exercise = exercises; exercise < exercises + count; exercise++) {
        if (!exercise->suits || exercise->suits(puzzle)) {
            Page *page = guide_add_page(guide, PAGE_TRY, -1, exercise->title, exercise->text);
            page->moves = alg_of(puzzle, exercise->moves);
        }
    }
}

void guide_add_basics(Guide *guide)
{
    const Teacher *teacher = guide->teacher;
    Page *opening =
        guide_add_page(guide, PAGE_READ, -1, "How it is done", teacher->method->overview);
    text_add(&opening->text, "\n\nIf you have a real one, do each step on it before you go on to "
                             "the next.\n\nThe pictures mark the piece to watch and its place. "
                             "Grey or blank stickers do not matter yet.");
    add_pieces(guide);
    if (teacher->puzzle->shape == SHAPE_CUBE)
        add_exercises(guide, cube_exercises, COUNT_OF(cube_exercises));
    else
        add_exercises(guide, pyramid_exercises, COUNT_OF(pyramid_exercises));
}
