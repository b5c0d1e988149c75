#include "terminal/sequence.h"

#include "base/number.h"

#include <string.h>

enum {
    BELL = 0x07,
    OLD_MOUSE_OPERANDS = 3,
};

static SequenceStep grow(Sequence *sequence, unsigned char byte, SequencePhase phase)
{
    if (sequence->length < MAX_SEQUENCE_BYTES)
        sequence->bytes[sequence->length++] = (char)byte;
    else
        sequence->overlong = true;
    sequence->phase = phase;
    return SEQUENCE_GROWS;
}

/* What has been kept is whole, unless some of it had no room. */
static SequenceStep finish(Sequence *sequence)
{
    sequence->phase = AT_START;
    return sequence->overlong ? SEQUENCE_GROWS : SEQUENCE_WHOLE;
}

static SequenceStep finish_with(Sequence *sequence, unsigned char byte)
{
    grow(sequence, byte, AT_START);
    return finish(sequence);
}

static SequenceStep refuse(Sequence *sequence, SequenceStep step)
{
    sequence->phase = AT_START;
    return step;
}

static SequenceStep count_down(Sequence *sequence, unsigned char byte)
{
    return --sequence->awaited ? grow(sequence, byte, sequence->phase)
                               : finish_with(sequence, byte);
}

static SequenceStep start(Sequence *sequence, unsigned char byte)
{
    *sequence = (Sequence){0};
    if (byte == ESC)
        return grow(sequence, byte, AFTER_ESCAPE);
    if (byte < 0x80)
        return finish_with(sequence, byte);
    if (byte < 0xC2 || byte > 0xF4)
        return SEQUENCE_GROWS;
    sequence->awaited = byte < 0xE0 ? 1 : byte < 0xF0 ? 2 : 3;
    return grow(sequence, byte, IN_CHARACTER);
}

static SequenceStep follow_escape(Sequence *sequence, unsigned char byte)
{
    if (byte == '[' || byte == 'O')
        return grow(sequence, byte, IN_CONTROL);
    if (byte == ']' || byte == 'P' || byte == '_')
        return grow(sequence, byte, BEFORE_STRING);
    return refuse(sequence, SEQUENCE_WAS_KEYS);
}

static SequenceStep continue_control(Sequence *sequence, unsigned char byte)
{
    if (byte < ' ' || byte > '~')
        return refuse(sequence, SEQUENCE_BROKEN);
    if (strcmp(sequence->bytes, "\033[") == 0 && (byte == 'M' || byte == '[')) {
        sequence->awaited = byte == 'M' ? OLD_MOUSE_OPERANDS : 1;
        return grow(sequence, byte, IN_OPERANDS);
    }
    /* rxvt ends its shifted keys with what is otherwise an intermediate byte. */
    if (byte >= '@' || (byte == '$' && !strchr(sequence->bytes, ';')))
        return finish_with(sequence, byte);
    return grow(sequence, byte, IN_CONTROL);
}

/* A terminal's strings begin with one of these bytes. With any other, the player typed Esc and then
 * `]`, `P` or `_`, and waiting for the string's end would swallow every key. */
static SequenceStep begin_string(Sequence *sequence, unsigned char byte)
{
    if (!is_digit((char)byte) && !(byte && strchr(">!$+=G", byte)))
        return refuse(sequence, SEQUENCE_WAS_KEYS);
    return grow(sequence, byte, IN_STRING);
}

static SequenceStep continue_string(Sequence *sequence, unsigned char byte)
{
    if (byte == BELL)
        return finish(sequence);
    if (byte != ESC)
        return grow(sequence, byte, IN_STRING);
    sequence->phase = ENDING_STRING;
    return SEQUENCE_GROWS;
}

SequenceStep sequence_add(Sequence *sequence, unsigned char byte)
{
    switch (sequence->phase) {
    case AT_START:
        break;
    case IN_CHARACTER:
        return byte >> 6 == 2 ? count_down(sequence, byte) : refuse(sequence, SEQUENCE_BROKEN);
    case AFTER_ESCAPE:
        return follow_escape(sequence, byte);
    case IN_CONTROL:
        return continue_control(sequence, byte);
    case IN_OPERANDS:
        return byte == ESC ? refuse(sequence, SEQUENCE_BROKEN) : count_down(sequence, byte);
    case BEFORE_STRING:
        return begin_string(sequence, byte);
    case IN_STRING:
        return continue_string(sequence, byte);
    case ENDING_STRING:
        if (byte == '\\')
            return finish(sequence);
        start(sequence, ESC);
        return follow_escape(sequence, byte);
    }
    return start(sequence, byte);
}
