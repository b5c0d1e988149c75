/* What is made of the answers that real terminals give. */
#include "support/test.h"

#include "terminal/decoder.h"
#include "terminal/graphics.h"

static GraphicsQuery query;
static Text sent;

static void ask(PixelSize window_cell)
{
    query = (GraphicsQuery){0};
    text_free(&sent);
    graphics_set_window_cell(&query, window_cell);
    graphics_ask(&query, &sent);
}

static Graphics hear(const char *answers)
{
    Decoder *decoder = decoder_create();
    decoder_feed(decoder, answers, strlen(answers), 0);
    Event event;
    for (Decoded decoded; (decoded = decoder_next(decoder, &event)) != DECODED_NOTHING;) {
        assert_int_equal(decoded, DECODED_REPORT);
        graphics_hear(&query, event.text, &sent);
    }
    decoder_free(decoder);
    return graphics_result(&query);
}

TEST(the_answers_decide_the_protocol_and_the_cell)
{
    static const struct {
        const char *answers;
        int window_width;
        ImageProtocol protocol;
        int cell_width;
    } terminals[] = {
        {"\033[6;17;9t\033_Gi=31;OK\033\\\033[?62;c", 8, PROTOCOL_KITTY, 9},
        {"\033_Gi=31;OK\033\\\033[?65;4;6;18;22c", 8, PROTOCOL_KITTY, 8},
        {"\033_Gi=31;OK\033\\\033[?62;c", 0, PROTOCOL_KITTY, 10},
        {"\033_Gi=31;ENOTSUPPORTED:no\033\\\033[?62;22c", 8, PROTOCOL_NONE, 0},
        {"\033[?63;1;2;4;6;9;15;16;22;28c", 8, PROTOCOL_SIXEL, 8},
        {"\033[6;20;10t\033[?61;4;6;7;14;21;22;23;24;28;32;42c", 0, PROTOCOL_SIXEL, 10},
        {"\033[6;99999999999;4000t\033[?62;4c", 8, PROTOCOL_SIXEL, 8},
        {"\033[?62;4c", 0, PROTOCOL_NONE, 0},               /* No size of a cell. */
        {"\033[?1;0;2S\033[?62;4c", 8, PROTOCOL_NONE, 0},   /* Two colours. */
        {"\033[?2;0;5;5S\033[?62;4c", 8, PROTOCOL_NONE, 0}, /* No room for a cell. */
        {"\033[?64;1;2;6;9;14;42c", 8, PROTOCOL_NONE, 0},   /* Fours that are not the 4. */
        {"\033[?1;2;4c", 8, PROTOCOL_NONE, 0},              /* tmux, whatever is outside it. */
    };
    for (size_t index = 0; index < COUNT_OF(terminals); index++) {
        ask((PixelSize){terminals[index].window_width, 16});
        assert_false(query.concluded);
        Graphics graphics = hear(terminals[index].answers);
        assert_true(query.concluded && !query.unanswered);
        assert_int_equal(graphics.protocol, terminals[index].protocol);
        assert_int_equal(graphics.cell.width, terminals[index].cell_width);
    }
}

TEST(the_background_is_read_in_every_form)
{
    static const struct {
        const char *answer;
        Shade colour;
    } forms[] = {
        {"\033]11;rgb:1212/3434/ffff\033\\", SHADE_RGB | 0x1234FF},
        {"\033]11;rgb:00/00/00\a", SHADE_RGB},
        {"\033]11;rgb:f/8/0\a", SHADE_RGB | 0xFF8800},
        {"\033]11;rgba:FFFF/0000/8080/cccc\a", SHADE_RGB | 0xFF0080},
        {"\033]11;rgb:12/34\a", 0},
        {"\033]11;rgb:12345/0/0\a", 0},
        {"\033]11;?\a", 0},
    };
    for (size_t index = 0; index < COUNT_OF(forms); index++) {
        ask((PixelSize){0});
        assert_int_equal(hear(forms[index].answer).background, forms[index].colour);
    }
}

static void ask_kind(void)
{
    query = (GraphicsQuery){.window_cell = {9, 18}};
    text_free(&sent);
    graphics_ask_kind(&query, &sent);
}

TEST(when_asked_with_care_a_terminal_gets_only_questions_that_it_can_skip)
{
    ask_kind();
    assert_int_equal(hear("\033[?1;2c").protocol, PROTOCOL_NONE);
    assert_true(query.concluded);
    assert_string_equal(sent.bytes, "\033[c");

    ask_kind();
    hear("\033[?62;c");
    assert_false(query.concluded);
    assert_contains(sent.bytes, "a=q");
    assert_null(strchr(sent.bytes, 'S'));
    assert_int_equal(hear("\033_Gi=31;OK\033\\\033[?62;c").protocol, PROTOCOL_KITTY);
    assert_int_equal(query.unanswered, 0);

    ask_kind();
    assert_int_equal(hear("\033[?62;4c").protocol, PROTOCOL_NONE);
    assert_contains(sent.bytes, "\033[?1;1;0S");
    assert_int_equal(hear("\033[?1;0;64S\033[?62;4c").sixel_registers, 64);
}

TEST(a_new_font_outdates_the_answer_about_the_cell)
{
    ask((PixelSize){10, 19});
    hear("\033[6;18;9t\033[?62;4c");
    graphics_set_window_cell(&query, (PixelSize){10, 19});
    assert_int_equal(graphics_result(&query).cell.height, 18);
    graphics_set_window_cell(&query, (PixelSize){12, 25});
    assert_int_equal(graphics_result(&query).cell.height, 25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_answers_decide_the_protocol_and_the_cell),
        cmocka_unit_test(the_background_is_read_in_every_form),
        cmocka_unit_test(when_asked_with_care_a_terminal_gets_only_questions_that_it_can_skip),
        cmocka_unit_test(a_new_font_outdates_the_answer_about_the_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
