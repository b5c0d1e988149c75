/* Words for the seven ways in which the last layer's corners can be twisted, which two-look CFOP
 * and Ortega share. See teach/cases/case_step.h. */
#pragma once

#define TOP_CORNERS "UFR UFL UBR UBL"

/* These start from different sides on the two cubes, so only their looks are shared. */
#define H_LOOK "No corner is {yellow} on top, and two sides have {yellow} headlights."
#define HEADLIGHTS_LOOK                                                                            \
    "Two corners are {yellow} on top, and the other two make {yellow} headlights."
#define BOWTIE_LOOK "Two opposite corners are {yellow} on top."

/* Those whose usual algorithms start from the same side on the 2x2 and the 3x3. */
#define SUNE_NOTE                                                                                  \
    {                                                                                              \
        "Sune",                                                                                    \
            "One corner is {yellow} on top. With it at the front left, the front right corner "    \
            "has {yellow} facing you.",                                                            \
            NULL, "Turn the top until the finished corner is at the front left.", "UFL"            \
    }
#define ANTI_SUNE_NOTE                                                                             \
    {                                                                                              \
        "Anti-Sune",                                                                               \
            "One corner is {yellow} on top. With it at the front left, the front right corner "    \
            "has {yellow} facing right.",                                                          \
            NULL, "Turn the top until the finished corner is at the back right.", "UBR"            \
    }
#define PI_NOTE                                                                                    \
    {                                                                                              \
        "Pi", "No corner is {yellow} on top, and only one side has {yellow} headlights.", NULL,    \
            "Turn the top until the headlights face left.", "UFL UBL"                              \
    }
#define CHAMELEON_NOTE                                                                             \
    {                                                                                              \
        "Chameleon",                                                                               \
            "Two neighbouring corners are {yellow} on top. The other two have it facing opposite " \
            "ways.",                                                                               \
            NULL, "Turn the top until the finished corners are on the right.", "UFR UBR"           \
    }

#define COUNT_THE_CORNERS                                                                          \
    "Count the corners that are {yellow} on top: one, none or two. Then look for headlights: two " \
    "corners with {yellow} on the same side. That tells the seven cases apart. Until you have "    \
    "learnt a case, repeat the Sune as before."
