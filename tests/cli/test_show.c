#include "support/pty.h"
#include "support/run.h"
#include "support/test.h"

#include "base/number.h"
#include "os/files.h"
#include "render/picture.h"

TEST(facelets_are_the_state_as_kociemba_writes_it)
{
    assert_string_equal(output_of("cube show --view facelets R"),
                        "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB\n");
    assert_string_equal(
        output_of("cube show -p 2 --json x"),
        "{\"puzzle\":\"2x2\",\"state\":\"FFFFRRRRDDDDBBBBLLLLUUUU\",\"solved\":true}\n");
}

TEST(a_pipe_gets_plain_letters)
{
    const char *net = output_of("cube show --view net R");
    assert_contains(net, "| O | O | O | | G | G | Y | | R | R | R | | W | B | B |\n");
    assert_null(strchr(net, '\33'));
    assert_contains(output_of("cube show --view iso R"), "/  W   /  W   /  G   /");
}

TEST(colour_brings_blocks_unless_ascii_is_asked_for)
{
    assert_contains(output_of("LC_ALL=C.UTF-8 TERM=xterm-256color cube show --color always R"),
                    "▆");
    for (const char *at = output_of("LC_ALL=C.UTF-8 cube show --color always --style ascii R"); *at;
         at++)
        assert_true((unsigned char)*at < 0x80);
}

TEST(both_views_show_every_puzzle_within_80_columns)
{
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++) {
        const char *picture = text_string(&run("cube show -p %s U0", puzzle_name(kind))->out);
        for (const char *line = picture; *line; line = strchr(line, '\n') + 1)
            assert_true(strcspn(line, "\n") <= 80);
        /* Yellow is on the net alone. */
        assert_int_equal(occurrences(picture, "Y"), puzzle_face_size(test_puzzle(kind)));
        assert_true(strchr(picture, '/'));
    }
}

static int row_of(Pty *pty, const char *text)
{
    int row = 0;
    pty_wait_for(pty, text);
    for (const char *at = pty_screen(pty), *found = strstr(at, text); at < found; at++)
        row += *at == '\n';
    return row;
}

/* The picture as it should be, ending just above that row of the screen. */
static int differences_above(const Pty *pty, int row, const char *moves)
{
    const Puzzle *puzzle = test_puzzle(PUZZLE_3X3);
    const ImageTerminalKind *kind = &pty->images.kind;
    Look look = {.depth = DEPTH_256, .unicode = true, .style = STYLE_PIXELS};
    graphics_apply(&(Graphics){kind->protocol, kind->cell, .background = kind->background}, &look);
    PictureLayout layout = picture_printed_layout(puzzle, &look, (Rect){0, 0, 80, 21}, VIEWS_BOTH);
    assert_true(layout.net.x > layout.solid.x);
    int shift =
        row - max_int(layout.solid.y + layout.solid.height, layout.net.y + layout.net.height);
    layout.solid.y += shift;
    layout.net.y += shift;
    Canvas canvas = {0};
    canvas_reset(&canvas, 80, pty->images.rows, &look);
    State state = test_state(puzzle, moves);
    picture_draw(&canvas, layout, puzzle, &state, NULL);
    int differences = image_terminal_differences(&pty->images, &canvas);
    canvas_free(&canvas);
    return differences;
}

TEST(pixels_are_printed_with_the_prompt_below_them)
{
    static const struct {
        const char *command;
        int height, blank_rows;
    } cases[] = {
        {"\"$CUBE\" show R U; echo prompt", 30, 0},
        {"seq 40; \"$CUBE\" show --style pixels R U; echo prompt", 24, 0},
        {"seq 40; \"$CUBE\" show R U; echo prompt", 9, 0},
        {"printf 'F\\nR U\\n' | \"$CUBE\" show; echo prompt", 22, 1},
    };
    for (ImageProtocol protocol = PROTOCOL_KITTY; protocol <= PROTOCOL_SIXEL; protocol++)
        for (size_t index = 0; index < COUNT_OF(cases); index++) {
            Pty *pty = pty_start(.command = cases[index].command, .height = cases[index].height,
                                 .images = {.protocol = protocol, .cell = {8, 17}});
            assert_int_equal(pty_wait_for_exit(pty), 0);
            int row = row_of(pty, "prompt") - cases[index].blank_rows;
            assert_true(image_terminal_covered_cells(&pty->images) > 20);
            /* Drawn at another height, a few edges are rounded otherwise. */
            assert_in_range(differences_above(pty, row, "R U"), 0, 30);
            assert_true(pty_is_restored(pty));
        }
}

TEST(without_pixels_it_shows_cells_and_says_why_if_they_were_asked_for)
{
    Pty *pty = pty_start(.arguments = "show --style pixels R", .width = 200);
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_contains(pty_screen(pty), "this terminal shows no images");
    assert_contains(pty->output.bytes, "8;5;");
    pty = pty_start(.arguments = "show R");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    assert_null(strstr(pty->output.bytes, "cube:"));
    const Run *piped = run("cube show --style pixels R");
    assert_contains(text_string(&piped->err), "the output is not a terminal");
    assert_contains(text_string(&piped->out), "O O O");
}

TEST(what_is_typed_ahead_stays_for_the_shell)
{
    Pty *pty = pty_start(.images.protocol = PROTOCOL_KITTY,
                         .command = "read go; \"$CUBE\" show R; read line; echo \"<$line>\"");
    pty_type(pty, "\nls\n");
    pty_wait_for(pty, "<ls>");
}

static Text read_home_file(const char *name)
{
    Text bytes = {0};
    assert_true(file_read(home_path(name), 1 << 24, &bytes, &(Error){0}));
    return bytes;
}

static int count_fills(const char *svg, Rgba colour)
{
    char fill[32];
    snprintf(fill, sizeof fill, "fill=\"#%02x%02x%02x\"", colour.red, colour.green, colour.blue);
    return occurrences(svg, fill);
}

/* Each sticker of a net is a shape of the SVG, in a colour that covers much of the PNG. */
static void assert_files_agree(const Puzzle *puzzle, bool net)
{
    Text png = read_home_file("x.png"), svg = read_home_file("x.SVG");
    PixelSize size;
    Rgba *pixels = decode_png(png.bytes, png.length, &size);
    char dimensions[64];
    snprintf(dimensions, sizeof dimensions, "width=\"%d\" height=\"%d\"", size.width, size.height);
    assert_contains(svg.bytes, dimensions);
    assert_true(size.width > 400 && size.height > 400 && pixels[0].alpha == 0);
    int solid = 0, samples = 0, in_svg = 0;
    for (int at = 0; at < size.width * size.height; at += 1009, samples++) {
        solid += pixels[at].alpha == 255;
        in_svg += pixels[at].alpha == 255 && count_fills(svg.bytes, pixels[at]) > 0;
    }
    assert_true(solid > samples / 5 && in_svg > solid / 2);
    assert_true(!net || occurrences(svg.bytes, "<path ") >= puzzle->place_count);
    free(pixels);
    text_free(&png);
    text_free(&svg);
}

TEST(every_puzzle_and_view_can_be_saved_as_png_and_svg)
{
    static const char *const views[] = {"iso", "net", "both", "back"};
    for (PuzzleKind kind = 0; kind < PUZZLE_KINDS; kind++)
        for (size_t view = 0; view < COUNT_OF(views); view++) {
            const Run *result = run("cd; for file in x.png x.SVG; do cube show -p %s --view %s "
                                    "--output $file U; done",
                                    puzzle_name(kind), views[view]);
            assert_string_equal(text_string(&result->out), "x.png\nx.SVG\n");
            assert_files_agree(test_puzzle(kind), view == 1);
        }
}

TEST(a_batch_is_saved_as_numbered_files)
{
    assert_string_equal(output_of("cd; printf 'R\\nU\\nR\\n' | cube show -o a.png"),
                        "a.png\na-2.png\na-3.png\n");
    assert_int_equal(run("cd; cmp a.png a-3.png && ! cmp a.png a-2.png")->status, 0);
    assert_contains(output_of("cd; cube show --json -o b.svg R"), "\"file\":\"b.svg\"}");
}

TEST(a_file_that_cannot_be_written_is_a_clear_error)
{
    static const struct {
        const char *options, *message;
        int status;
    } mistakes[] = {
        {"-o x.jpg R", "ends in .png or .svg", 2},
        {"-o x.png --view facelets R", "facelets is text", 2},
        {"-o x.png --style ascii R", "writes pixels", 2},
        {"-o nowhere/x.png R", "cannot write nowhere/x.png: No such file", 1},
        {"-o x.png Q", "Q", 1},
    };
    for (size_t index = 0; index < COUNT_OF(mistakes); index++) {
        const Run *result = run("cd; cube show %s", mistakes[index].options);
        assert_int_equal(result->status, mistakes[index].status);
        assert_contains(text_string(&result->err), mistakes[index].message);
    }
    assert_int_equal(run("cd; test -e x.png")->status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_home(facelets_are_the_state_as_kociemba_writes_it),
        test_in_home(a_pipe_gets_plain_letters),
        test_in_home(colour_brings_blocks_unless_ascii_is_asked_for),
        test_in_home(both_views_show_every_puzzle_within_80_columns),
        test_in_home(pixels_are_printed_with_the_prompt_below_them),
        test_in_home(without_pixels_it_shows_cells_and_says_why_if_they_were_asked_for),
        test_in_home(what_is_typed_ahead_stays_for_the_shell),
        test_in_home(every_puzzle_and_view_can_be_saved_as_png_and_svg),
        test_in_home(a_batch_is_saved_as_numbered_files),
        test_in_home(a_file_that_cannot_be_written_is_a_clear_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
