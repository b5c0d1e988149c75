#include "support/test.h"

#include "base/text.h"
#include "terminal/decoder.h"

enum { BRIEFLY = 5, A_WHILE = 400 };

static Decoder *decoder;
static Milliseconds now;
static Text heard; /* What was decoded, as words with a space after each. */

static int begin(void **unused)
{
    (void)unused;
    decoder = decoder_create();
    return 0;
}

static int end(void **unused)
{
    (void)unused;
    decoder_free(decoder);
    text_free(&heard);
    return 0;
}

static void describe_key(Key key)
{
    static const char *const names[] = {"Enter",  "Esc", "Tab",    "Backspace", "Delete",
                                        "Insert", "Up",  "Down",   "Left",      "Right",
                                        "Home",   "End", "PageUp", "PageDown"};
    text_printf(&heard, "%s%s", key & KEYMOD_CTRL ? "C-" : "", key & KEYMOD_SHIFT ? "S-" : "");
    key &= ~(Key)(KEYMOD_CTRL | KEYMOD_SHIFT);
    if (key >= KEYCODE_F1)
        text_printf(&heard, "F%u", key - KEYCODE_F1 + 1);
    else if (key >= KEYCODE_ENTER)
        text_add(&heard, names[key - KEYCODE_ENTER]);
    else
        text_add_character(&heard, key);
}

static void describe(Decoded decoded, const Event *event)
{
    static const char *const actions[] = {
        [EVENT_PRESS] = "press", [EVENT_DRAG] = "drag", [EVENT_RELEASE] = "release"};
    if (decoded == DECODED_REPORT)
        text_printf(&heard, "{%s}", event->text + 1);
    else if (decoded == DECODED_FOCUS)
        text_add(&heard, "focus");
    else if (decoded != DECODED_EVENT)
        text_add(&heard, decoded == DECODED_ANSWER ? "answer" : "refused");
    else if (event->kind == EVENT_KEY)
        describe_key(event->key);
    else if (event->kind == EVENT_KEY_UP)
        text_printf(&heard, "up%u", event->key);
    else if (event->kind == EVENT_PASTE)
        text_printf(&heard, "<%s>", event->text);
    else if (event->kind == EVENT_WHEEL)
        text_printf(&heard, "wheel%+d", event->wheel);
    else
        text_printf(&heard, "%s%d@%d,%d", actions[event->kind], event->button, event->x, event->y);
    text_add(&heard, " ");
}

static void feed(const char *bytes, size_t length)
{
    decoder_feed(decoder, bytes, length, now);
    Event event;
    for (Decoded decoded; (decoded = decoder_next(decoder, &event)) != DECODED_NOTHING;)
        describe(decoded, &event);
}

static void type(const char *bytes)
{
    feed(bytes, strlen(bytes));
}

static void stay_silent(Milliseconds span)
{
    now += span;
    feed("", 0);
}

static void expect(const char *words)
{
    assert_string_equal(text_string(&heard), words);
    text_clear(&heard);
}

static const char *const cases[][2] = {
    {"rR' ", "r R '   "},
    {"\r\n\t\033[Z", "Enter Enter Tab S-Tab "},
    {"\177\bH\022\023", "Backspace Backspace H C-r C-s "},
    {"\033[A\033[B\033OC\033OD\033[1;2D\033[1;5A", "Up Down Right Left S-Left C-Up "},
    {"\033[H\033[1~\033[7~\033OF\033[4~", "Home Home Home End End "},
    {"\033[2~\033[3~\033[5~\033[6~", "Insert Delete PageUp PageDown "},
    {"\033OP\033OR\033[24~\033[[B", "F1 F3 F12 F2 "},
    {"\033Oq\033OM", "1 Enter "},
    {"éк😀", "é к 😀 "},
    {"\033[<0;1;1M\033[<32;300;7M\033[<0;300;7m", "press0@0,0 drag0@299,6 release0@299,6 "},
    {"\033[<2;5;6M\033[<64;1;1M\033[<65;1;1M\033[<66;1;1M", "press2@4,5 wheel-1 wheel+1 "},
    {"\033[M\"!r\033[M#!r", "press2@0,81 release2@0,81 "},
    {"\033[0nr", "answer r "},
    {"u\033[200~a fine day\r\nR\rU\033[A\033[201~u", "u <a fine day\nR\nU\033[A> u "},
    {"\033[200~\033[201\033[201~", "<\033[201> "},
    {"\033[32;1:3u\033[32;129:3u\033[27u\033[27;1:3u\033[1;1:3Ar", "up32 up32 Esc r "},
    {"\033[?2u\033[?1u\033[?0u\033[?ur", "up0 {[?1u} {[?0u} {[?u} r "},
    {"\033[<32;7001;4001M\033[<0;-3;0m\033[<288;1;1M", "drag0@7000,4000 release0@0,0 "},
    {"\033_Gi=31;OK\033\\\033[6;18;9t\033[?64;1;2;4;6;9;15;16;17;18;21;22;28;29;52cr",
     "{_Gi=31;OK} {[6;18;9t} {[?64;1;2;4;6;9;15;16;17;18;21;22;28;29;52c} r "},
    {"\033[I\033[O\033[12;40R\033[?62;22c\033[?2026;2$y\033[3$r",
     "focus {[?62;22c} {[?2026;2$y} r "},
    {"\033]11;rgb:dddd/ffff/bbbb\a\033]10;rgb:d/f/b\033\\\033P>|XTerm(379)\033\\r",
     "{]11;rgb:dddd/ffff/bbbb} {]10;rgb:d/f/b} {P>|XTerm(379)} r "},
    /* What means nothing to us. */
    {"\033[<0;&1<0;B\033[!A\033[<0;1;1D\033[>4~r", "r "},
    {"\033[~\033[u\033[27~\033[99999999999999999999999;1ur", "r "},
    {"\033[1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16;17;18;19;20Dr", "r "},
    {"\033[;;;;;;;;;;;;;;;;;;;;Dr", "r "},
    {"\033[1;\033[Dr", "Left r "},
    {"\xff\x9b\xd0r\xed\xa0\x80u", "r u "},
};

TEST(sequences_are_decoded)
{
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        type(cases[index][0]);
        expect(cases[index][1]);
    }
}

TEST(sequences_split_anywhere_are_decoded_the_same)
{
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        for (const char *byte = cases[index][0]; *byte; byte++) {
            feed(byte, 1);
            stay_silent(BRIEFLY);
        }
        expect(cases[index][1]);
    }
}

TEST(a_slow_link_does_not_turn_arrows_into_moves)
{
    static const char *const splits[][3] = {
        {"\033[", "D", "Left "},
        {"\033O", "B", "Down "},
        {"\033[1;", "2D", "S-Left "},
        {"\033[<0;3", ";4M", "press0@2,3 "},
        {"\033", "[D", "Esc Left "},
        {"\033", "OB", "Esc Down "},
        {"\033", "[200~rub\033[201~", "Esc <rub> "},
    };
    for (size_t index = 0; index < COUNT_OF(splits); index++) {
        type(splits[index][0]);
        stay_silent(A_WHILE);
        type(splits[index][1]);
        expect(splits[index][2]);
    }
}

TEST(a_lone_escape_is_a_key_after_a_moment)
{
    assert_true(decoder_deadline(decoder) == NEVER);
    type("\033");
    assert_int_equal(decoder_deadline(decoder), now + ESCAPE_PATIENCE);
    stay_silent(ESCAPE_PATIENCE - 1);
    expect("");
    stay_silent(1);
    expect("Esc ");
    assert_true(decoder_deadline(decoder) == NEVER);
    type("P");
    expect("P ");
}

TEST(an_answer_that_is_due_may_be_split_anywhere_for_long)
{
    decoder_expect_answer(decoder, NEVER);
    for (const char *byte = "\033_Gi=31;OK\033\\\033[?62;4c"; *byte; byte++) {
        feed(byte, 1);
        stay_silent(strchr("\033_[", *byte) ? SPLIT_ANSWER_PATIENCE - 1 : SEQUENCE_PATIENCE);
    }
    type("\033");
    stay_silent(SPLIT_ANSWER_PATIENCE);
    expect("{_Gi=31;OK} {[?62;4c} Esc ");
}

TEST(escape_and_then_a_key_is_both)
{
    type("\033r\033\033u\033X\033Pf\033]b\033\033[A");
    expect("Esc r Esc Esc u Esc X Esc P f Esc ] b Esc Up ");
}

TEST(alt_and_a_bracket_does_not_swallow_the_next_key)
{
    type("\033[");
    stay_silent(A_WHILE);
    type("q");
    expect("q ");
}

TEST(an_endless_sequence_is_dropped_whole)
{
    type("\033[");
    for (int count = 0; count < 10000; count++)
        type("12;");
    type("Dr");
    expect("r ");
}

TEST(what_never_ends_is_given_up_after_a_long_silence)
{
    static const char *const beginnings[] = {"\033[12;", "\033]11;rgb", "\033[200~rub"};
    for (size_t index = 0; index < COUNT_OF(beginnings); index++) {
        type(beginnings[index]);
        stay_silent(SEQUENCE_PATIENCE);
        type("r");
        expect("r ");
    }
}

static void paste_letters(size_t count)
{
    char *letters = memset(allocate(count, 1), 'r', count);
    type("\033[200~");
    feed(letters, count);
    type("\033[201~u");
    free(letters);
}

TEST(a_paste_may_be_a_megabyte_and_no_more)
{
    paste_letters(MAX_ALG_BYTES);
    assert_int_equal(heard.length, MAX_ALG_BYTES + strlen("<> u "));
    text_clear(&heard);
    paste_letters(MAX_ALG_BYTES + 1);
    expect("refused u ");
}

TEST(noise_never_leaves_the_decoder_stuck)
{
    static const char alphabet[] = "\033\033\033[[[O]P;;;<?$~0127MmuRAD\\\a\x80\xd0\xf0\0";
    Random random = random_seeded(1);
    for (int round = 0; round < 2000; round++) {
        for (int count = 0; count < 40; count++)
            feed(&alphabet[random_below(&random, sizeof alphabet)], 1);
        stay_silent(SEQUENCE_PATIENCE);
        text_clear(&heard);
        type("r\033[A");
        expect("r Up ");
    }
}

#define decoder_test(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void)
{
    const struct CMUnitTest tests[] = {
        decoder_test(sequences_are_decoded),
        decoder_test(sequences_split_anywhere_are_decoded_the_same),
        decoder_test(a_slow_link_does_not_turn_arrows_into_moves),
        decoder_test(a_lone_escape_is_a_key_after_a_moment),
        decoder_test(an_answer_that_is_due_may_be_split_anywhere_for_long),
        decoder_test(escape_and_then_a_key_is_both),
        decoder_test(alt_and_a_bracket_does_not_swallow_the_next_key),
        decoder_test(an_endless_sequence_is_dropped_whole),
        decoder_test(what_never_ends_is_given_up_after_a_long_silence),
        decoder_test(a_paste_may_be_a_megabyte_and_no_more),
        decoder_test(noise_never_leaves_the_decoder_stuck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
