/* How far a link is behind, and how fast it is. Nothing on this side can tell what SSH has
 * delivered, so frames are followed by a probe that the terminal answers once it has read them. */
#pragma once

#include "base/date.h"

enum {
    MAX_PROBES = 4,
    PROBE_SPACING = 512,        /* Bytes. Less output than this is not worth a probe. */
    MAX_BYTES_IN_FLIGHT = 6000, /* What 64 KB/s delivers in a round trip of 100 ms. */
    TIMING_BYTES = 2400,        /* Enough to time a link by. */
    ANSWER_PATIENCE = 2000,     /* Milliseconds. */
};

typedef struct {
    size_t bytes; /* Since the probe before. */
    Milliseconds sent;
    bool has_image;
} Probe;

/* A zeroed one has sent nothing. */
typedef struct {
    bool remote;              /* Set by the caller. */
    Probe probes[MAX_PROBES]; /* Those unanswered, oldest first. */
    int unanswered;
    size_t unprobed;
    bool unprobed_image; /* Set by the caller before it counts a frame with an image. */
    Milliseconds waiting_since;
    bool heard;              /* A terminal that never answers is never waited for. */
    Milliseconds round_trip; /* The shortest yet. */
    double timed_bytes, time_taken;
    int timings;        /* Counted up to two. */
    bool carried_image; /* A large one has once arrived in good time. */
    int late_images;    /* Since the last that did. */
    int skipped;        /* Frames since the last probe that pacer_skips left uncounted. */
} Pacer;

/* Counts output. True where a probe must follow it, as one always must the first time. A first call
 * with no bytes therefore measures the link's bare round trip. */
bool pacer_send(Pacer *pacer, size_t bytes, Milliseconds now);

/* For where answers are dear. True for a frame that need not be counted or followed by a probe:
 * three in four, while the link has been timed and is keeping up. */
bool pacer_skips(Pacer *pacer);

void pacer_hear_answer(Pacer *pacer, Milliseconds now);

/* When the next frame may go if no answer comes first; 0 where it may go now. */
Milliseconds pacer_ready_at(const Pacer *pacer);

/* Whether the link can carry images without the picture falling 0.3 s behind the keys. One image
 * would hold a slow link up for longer than that, so it is first judged by the frames of text. */
typedef enum {
    LINK_FAST_ENOUGH,
    LINK_UNTIMED,  /* The first frame's probe is about to be answered. */
    LINK_DOUBTFUL, /* It was slow, perhaps by chance. The next large frame will tell. */
    LINK_TOO_SLOW,
} LinkVerdict;

LinkVerdict pacer_judge_link(const Pacer *pacer);

/* How long so many bytes would occupy the link, going by recent frames; 0 until that is known. */
Milliseconds pacer_time_for(const Pacer *pacer, size_t bytes);
