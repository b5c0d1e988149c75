#include "modes/host/names.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/scan.h"

#include <stdio.h>

bool player_name_parse(const char *typed, PlayerName *name, Error *error)
{
    const char *start = skip_blanks(typed), *end = start;
    while (is_letter((unsigned char)*end) || is_digit(*end) || *end == '-' || *end == '_')
        end++;
    if (*skip_blanks(end))
        return FAIL_AT(error, (size_t)(end - typed), 1,
                       "a name has only the letters a to z, digits, - and _");
    if (end - start < SHORTEST_NAME || end - start > LONGEST_NAME)
        return FAIL(error, "a name has %d to %d characters", SHORTEST_NAME, LONGEST_NAME);
    if (!is_letter((unsigned char)*start))
        return FAIL_AT(error, (size_t)(start - typed), 1, "a name starts with a letter");
    *name = (PlayerName){0};
    memcpy(name->text, start, (size_t)(end - start));
    return true;
}

PlayerName player_name_make_up(Random *random)
{
    static const char qualities[][7] = {
        "bold",  "brave", "bright", "brisk",  "calm",   "clever", "cosy",  "deft",
        "eager", "fair",  "fleet",  "gentle", "glad",   "happy",  "jolly", "keen",
        "kind",  "lucky", "merry",  "neat",   "nimble", "proud",  "quick", "quiet",
        "sharp", "shy",   "steady", "sunny",  "swift",  "tidy",   "wise",  "witty"};
    static const char animals[][7] = {
        "badger", "bear",  "bee",   "bison", "crane", "deer",  "dove",  "eagle",
        "ferret", "finch", "fox",   "gecko", "hare",  "heron", "ibis",  "koala",
        "lark",   "lemur", "llama", "lynx",  "moose", "newt",  "otter", "owl",
        "panda",  "raven", "robin", "seal",  "swan",  "tiger", "wren",  "yak"};
    const char *quality = qualities[random_below(random, COUNT_OF(qualities))];
    const char *animal = animals[random_below(random, COUNT_OF(animals))];
    PlayerName name = {0};
    snprintf(name.text, sizeof name.text, "%.6s-%.6s-%u", quality, animal,
             random_below(random, 100) % 100);
    return name;
}
